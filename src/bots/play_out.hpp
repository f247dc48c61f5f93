#pragma once

#include "rules_of_thumb.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/step.hpp>

namespace nevasca::bots {

/// A State that `view` could be of, with the unseen cards dealt at random.
inline rules::State imagine(const rules::Pack& pack, const rules::View& view,
                            rules::Chance& chance) {
    using namespace rules;
    const Table& table = view.table;
    State state{table, {}, pack.box()};
    state.hands[view.seat] = view.hand;
    for (const CardId card : pack.cards()) {
        int seen = view.hand.count(card) + table.discards.count(card);
        seen += table.phase == Phase::Test && table.test.card == card ? 1 : 0;
        for (Seat seat = 0; seat < table.players; ++seat) {
            seen += table.cabins[seat].cards().count(card);
        }
        state.decks.remove(card, seen);
    }
    for (const Deck deck : allDecks) {
        int unseen = state.decks.count(pack.cards(deck));
        for (Seat seat = table.after(view.seat); seat != view.seat; seat = table.after(seat)) {
            for (int dealt = 0; dealt < table.backs[seat][deck]; ++dealt) {
                const CardId card = chance.pickCard(deck, state.decks, pack.cards(deck), unseen--);
                state.decks.remove(card);
                state.hands[seat].add(card);
            }
        }
    }
    return state;
}

/// Plays to the end by rules of thumb, and gives the winners.
inline rules::SeatSet playOut(const rules::Pack& pack, rules::State state, rules::Chance& chance) {
    std::vector<rules::Command> legal;
    while (state.table.phase != rules::Phase::Over) {
        const rules::Pile& hand = state.hands[state.table.toAct()];
        listLegal(pack, state.table, hand, legal);
        step(pack, state, byRulesOfThumb(pack, state.table, hand, legal), chance);
    }
    return resultOf(state.table).winners;
}

} // namespace nevasca::bots
