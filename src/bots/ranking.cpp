#include "search.hpp"

#include <nevasca/bots/ranking.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

/// A hand with the backs that everyone sees that seat hold.
Pile guessHand(const Pack& pack, const Table& table, Seat seat, Chance& chance) {
    Pile unseen = unseenCards(pack, table, {});
    Pile hand;
    for (const Deck deck : allDecks) {
        const CardSet cards = pack.cards(deck);
        for (int held = 0; held < table.backs[seat][deck]; ++held) {
            const CardId card = chance.pickCard(deck, unseen, cards, unseen.count(cards));
            unseen.remove(card);
            hand.add(card);
        }
    }
    return hand;
}

/// The network practised against weaker players too, so every seat thinks too well of itself. This
/// is the factor that makes the seats' own estimates add up to 1. It uses only what is public.
float optimismAt(const Pack& pack, const Table& table, Search& search) {
    constexpr int guesses = 16;
    constexpr int refinements = 20;
    Chance chance{1};
    std::vector<float> estimates;
    for (const Seat seat : table.seats()) {
        for (int guess = 0; guess < guesses; ++guess) {
            const View view{table, seat, guessHand(pack, table, seat, chance)};
            estimates.push_back(search.estimate({pack, view})[seat]);
        }
    }

    float optimism = 1;
    for (int refinement = 0; refinement < refinements; ++refinement) {
        float total = 0;
        for (const float estimate : estimates) {
            total += calibrated(estimate, optimism, table.players) / guesses;
        }
        optimism *= total;
    }
    return optimism;
}

} // namespace

Ranking rank(const Pack& pack, const View& view, const Effort& effort) {
    Search search{pack, trainedNetwork(), effort};
    const float optimism = optimismAt(pack, view.table, search);
    Ranking ranking;
    for (const Line& line : search.rateAll({pack, view}, optimism)) {
        ranking.push_back({line.command, std::min(1.0F, line.chances[view.seat])});
    }
    return ranking;
}

double chanceOf(const Ranking& ranking, const Command& command) {
    return std::ranges::find(ranking, command, &RatedMove::command)->chance;
}

} // namespace nevasca::bots
