#pragma once

#include <nevasca/rules/pack.hpp>

#include <vector>

namespace nevasca::play {

/// Gives each kind of card in `hand` a place in `order`. None loses its place, so a card that has
/// left leaves a gap, which the next new kind takes.
void findPlaces(std::vector<rules::CardId>& order, const rules::Pile& hand,
                const rules::Pack& pack);

} // namespace nevasca::play
