#pragma once

#include "play/situation.hpp"

namespace nevasca::play {

CabinScene cabinSceneOf(rules::Seat seat, const Situation& situation);

} // namespace nevasca::play
