#pragma once

#include <nevasca/io/card_pack.hpp>

namespace nevasca::test {

/// Valid packs of every shape: few or many cards, empty decks, and any mix of effects.
io::SharedPack inventedPack(std::uint64_t seed);

} // namespace nevasca::test
