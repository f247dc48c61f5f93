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

void findPlaces(std::vector<CardId>& order, const Pile& hand, const Pack& pack) {
    const auto rankOf = [&](CardId card) { return std::pair{partFor(pack[card]), card}; };
    for (const CardId card : hand.types()) {
        if (std::ranges::count(order, card) > 0) {
            continue;
        }
        const auto gap =
            std::ranges::find_if(order, [&](CardId old) { return hand.count(old) == 0; });
        if (gap != order.end()) {
            *gap = card;
        } else {
            order.insert(
                std::ranges::find_if(order, [&](CardId old) { return rankOf(old) > rankOf(card); }),
                card);
        }
    }
}

} // namespace nevasca::play
