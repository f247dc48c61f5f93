#pragma once

#include "ui/sheet.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// One sentence on whether the game's dice fell as fair dice do.
QString fairnessOfDice(const io::Match& match);

/// A new sheet with each player's rolls, and the game's seed.
ui::Sheet* makeDiceSheet(const io::Match& match);

} // namespace nevasca::window
