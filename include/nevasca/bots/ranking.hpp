#pragma once

#include <nevasca/bots/player.hpp>

#include <vector>

namespace nevasca::bots {

struct RatedMove {
    rules::Command command;
    double chance = 0; ///< of winning the game, from 0 to 1. A shared win counts as its share.

    bool operator==(const RatedMove&) const = default;
};

/// Every legal command, best first.
using Ranking = std::vector<RatedMove>;

/// `view` must be that of the seat to act, in a game that is not over. Nothing is sampled, so a
/// view has one ranking whatever the seed. Once cancelled, it returns a rough one at once.
Ranking rank(const rules::Pack& pack, const rules::View& view, const Effort& effort);

/// `command` must be in the ranking.
double chanceOf(const Ranking& ranking, const rules::Command& command);

} // namespace nevasca::bots
