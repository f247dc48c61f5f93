#include "play/hand_order.hpp"

#include <nevasca/rules/effects.hpp>

#include <algorithm>

namespace nevasca::play {

using namespace rules;

namespace {

/// What a turn's actions use lies in the middle, nearest to the choices. Specials wait at the ends:
/// on the left if they add to a roll, and on the right if they do anything else.
enum class Part : std::uint8_t { Left, Middle, Right };

Part partFor(const Card& card) {
    if (card.kind != Kind::Special) {
        return Part::Middle;
    }
    return powersOf(card).addsToRoll() ? Part::Left : Part::Right;
}

} // namespace

std::vector<CardId> inHandOrder(const Pile& hand, const Pack& pack) {
    std::vector<CardId> order;
    for (const CardId card : hand.types()) {
        order.push_back(card);
    }
    std::ranges::sort(order, {}, [&](CardId card) { return std::pair{partFor(pack[card]), card}; });
    return order;
}

} // namespace nevasca::play
