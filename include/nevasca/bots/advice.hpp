#pragma once

#include <nevasca/bots/player.hpp>

#include <optional>

namespace nevasca::bots {

struct Rated {
    rules::Command command;
    double winChance = 0; ///< from 0 to 1; a shared win counts as its share
};

struct Advice {
    Rated best;                    ///< what Level::Hard does
    std::optional<Rated> runnerUp; ///< absent when only one command is legal
};

/// `view` must be that of the seat to act, in a game that is not over. Once cancelled, it returns
/// legal commands at once, with rougher chances.
Advice advise(const rules::Pack& pack, const rules::View& view, const Effort& effort);

} // namespace nevasca::bots
