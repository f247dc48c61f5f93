#pragma once

#include "support/random_play.hpp"

namespace nevasca::test {

/// One seed's random game between Ana and Bia, stopped after so many commands.
inline io::Match gameAfter(int commands, std::uint64_t seed = 1) {
    io::Match match = matchOf(seeded(2, seed));
    rules::Random random{seed};
    playRandomly(match.game, random, commands);
    return match;
}

inline io::Match finishedGame(std::uint64_t seed) { return gameAfter(io::maxCommands, seed); }

inline int commandsIn(const io::Match& match) {
    return static_cast<int>(match.game.record().moves.size());
}

} // namespace nevasca::test
