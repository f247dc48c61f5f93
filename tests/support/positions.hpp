#pragma once

#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/bots/player.hpp>

namespace nevasca::test {

/// A match that goes on from a scenario, which must have been given a weather.
io::Match matchAt(const Scenario& scenario, std::vector<int> dice = {});

/// Seat 0 may attack seat 1, and each holds a Special: the defender's is `defenderHolds`.
io::Match beforeRaid(std::string_view defenderHolds);

/// Four players with long names. Seat 0 holds every card there is, and has every one in its cabin.
io::Match crowdedMatch();

/// Played by computers, until `stop` or the end.
io::Match playedMatch(int players, std::uint64_t seed,
                      const std::function<bool(const rules::Table&)>& stop = {},
                      bots::Level level = bots::Level::Normal);

} // namespace nevasca::test
