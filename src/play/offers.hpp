#pragma once

// Commands in the words of a button, with their odds or the reason why not.

#include "play/situation.hpp"

namespace nevasca::play {

/// Why nothing at all can be decided on this surface, if that is so.
std::optional<Reason> obstacleIn(const Situation& situation);
Reason reasonFor(Obstacle obstacle, const Situation& situation);

Offer offerOf(const rules::Command& command, const Situation& situation);
/// The choices of the moment that need no card.
std::vector<Offer> choicesIn(const Situation& situation);
/// Such as "58% to reach 7".
QString oddsOfTest(const QString& chance, rules::CardId card, const Situation& situation);

HandCard handCardOf(rules::CardId card, const Situation& situation);

} // namespace nevasca::play
