#pragma once

#include "bots/search.hpp"

namespace nevasca::training {

/// A position from one seat, with the chances that the network should have given it.
struct Sample {
    std::vector<bots::Features::Input> inputs;
    int players = 0;
    std::array<float, rules::maxPlayers> chances{}; ///< clockwise from that seat
};

/// A pack like `base`, with other numbers of copies and dishes and some other amounts.
rules::Pack varied(const rules::Pack& base, rules::Random& random);

/// The samples of one game, of some size, mode and house rules. `network` takes one seat at least,
/// and in half of all games the normal player takes the others.
std::vector<Sample> playAndLearn(const rules::Pack& pack, const bots::Network& network,
                                 rules::Random& random);

} // namespace nevasca::training
