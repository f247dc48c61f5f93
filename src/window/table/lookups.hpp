#pragma once

// Sheets for looking things up. They hold nothing secret.

#include "play/game_controller.hpp"
#include "ui/sheet.hpp"

namespace nevasca::window {

ui::Sheet* makeLogSheet(const play::GameController& game);
ui::Sheet* makeDiscardsSheet(const play::Scene& scene, rules::Deck deck);

} // namespace nevasca::window
