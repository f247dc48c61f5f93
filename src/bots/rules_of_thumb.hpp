#pragma once

#include "taste.hpp"

namespace nevasca::bots {

/// The normal player.
rules::Command byRulesOfThumb(const Decision& decision, const Taste& taste);

/// The easy player: the same rules of thumb, with random noise added. It never makes a move that
/// they rate as pointless, and it never misses a win.
rules::Command byWhim(const Decision& decision, const Taste& taste, rules::Random& random);

} // namespace nevasca::bots
