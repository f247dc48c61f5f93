// The Calls that a moment offers. Unless the surface may know the hand, they depend on nothing but
// the table and the backs of the cards.
#pragma once

#include "play/situation.hpp"

namespace nevasca::play {

/// Whether the open hand's Cabin cards can be set aside now.
bool maySetAside(const Situation& situation);

/// The cards that are set aside and, while the hand is closed, its Food.
std::vector<Offer> backsIn(const Situation& situation);

/// The calls for a Special, which go among the choices.
std::vector<Offer> callsIn(const Situation& situation);

Offer freeRaidOn(rules::Seat target, const Situation& situation);

} // namespace nevasca::play
