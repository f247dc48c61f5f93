#pragma once

#include <nevasca/rules/pack.hpp>

#include <vector>

namespace nevasca::play {

/// Each kind of card in `hand`, from left to right.
std::vector<rules::CardId> inHandOrder(const rules::Pile& hand, const rules::Pack& pack);

} // namespace nevasca::play
