#pragma once

#include "taste.hpp"

namespace nevasca::bots {

/// The normal player.
rules::Command byRulesOfThumb(const Decision& decision, const Taste& taste);

/// The easy player: it knows the same rules of thumb, but weighs them loosely. It never does what
/// they call pointless, and it never lets a win go by.
rules::Command byWhim(const Decision& decision, const Taste& taste, rules::Random& random);

} // namespace nevasca::bots
