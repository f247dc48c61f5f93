#include "outcomes.hpp"
#include "parallel.hpp"
#include "rules_of_thumb.hpp"

#include <nevasca/bots/balance.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>
#include <cmath>

namespace nevasca::bots {

using namespace rules;

namespace {

/// Plays one game in which seat 0 starts with `card`, and gives its parts of the win. Each turn
/// takes a new seed, so that the games of a pair have like dice and cards even after they differ.
int partsWonWith(const Pack& pack, const Setup& setup, CardId card, Random seeds) {
    const Deck deck = pack.deck(card);
    Chance chance{seeds.next()};
    if (deck == Deck::Cabin) {
        chance.stackCard(deck, card);
    }
    State state = start(pack, setup, chance);
    if (deck != Deck::Cabin) { // an opening hand has none of these, so it is one card more
        state.decks.remove(card);
        --state.table.deckSizes[deck];
        state.hands[0].add(card);
        ++state.table.backs[0][deck];
    }

    std::vector<Command> legal;
    while (state.table.phase != Phase::Over) {
        const Pile& hand = state.hands[state.table.toAct()];
        listLegal(pack, state.table, hand, legal);
        const Command command = byRulesOfThumb({pack, state.table, hand, legal}, {});
        if (std::holds_alternative<EndTurn>(command)) {
            chance = Chance{seeds.next()};
        }
        step(pack, state, command, chance);
    }
    const SeatSet winners = resultOf(state.table).winners;
    return winners.contains(0) ? Statistics::partsOfAWin / winners.size() : 0;
}

/// Whole numbers, so that they add up the same in any order.
struct Gains {
    std::atomic<std::int64_t> sum = 0;
    std::atomic<std::int64_t> squares = 0;
};

/// The edges of `cards`, which are of one deck and have copies. Twins get the same figures.
std::vector<Balance> measureEdges(const Pack& pack, Setup setup, const std::vector<CardId>& cards,
                                  const Trial& trial, const Effort& effort) {
    const Deck deck = pack.deck(cards.front());
    const Outcomes twins{pack};
    const auto dealtFor = [&](CardId card) {
        const CardId twin = twins.twinOf(card);
        return pack[twin].copies > 0 ? twin : card;
    };
    std::map<CardId, Gains> gains;
    for (const CardId card : cards) {
        gains[dealtFor(card)];
    }

    const std::uint64_t firstSeed = Random{trial.seed}.next();
    shareOut(trial.games, effort, {}, [&](int /*worker*/, int game) {
        Setup seated = setup;
        seated.first = game % setup.players;
        Random seeds{Random{firstSeed + game}.next()};
        const int deckSize = pack.box().count(pack.cards(deck));
        const CardId random =
            dealtFor(Chance{seeds.next()}.pickCard(deck, pack.box(), pack.cards(deck), deckSize));
        const int usual = partsWonWith(pack, seated, random, seeds);
        for (auto& [card, total] : gains) {
            const std::int64_t gain =
                card == random ? 0 : partsWonWith(pack, seated, card, seeds) - usual;
            total.sum += gain;
            total.squares += gain * gain;
        }
    });

    constexpr double pointsPerPart = 100.0 / Statistics::partsOfAWin;
    constexpr double deviationsAt95 = 1.96;
    std::vector<Balance> edges;
    for (const CardId card : cards) {
        const Gains& total = gains[dealtFor(card)];
        const double mean = static_cast<double>(total.sum) / trial.games;
        const double variance = static_cast<double>(total.squares) / trial.games - mean * mean;
        edges.push_back(
            {pointsPerPart * mean,
             pointsPerPart * deviationsAt95 * std::sqrt(std::max(0.0, variance) / trial.games)});
    }
    return edges;
}

Pack withCard(const Pack& pack, CardId changed, const Card& card) {
    std::vector<Card> cards;
    for (const CardId id : pack.cards()) {
        cards.push_back(id == changed ? card : pack[id]);
    }
    std::vector<Weather> weather;
    for (const WeatherId id : pack.weather()) {
        weather.push_back(pack[id]);
    }
    return {cards, weather};
}

/// Raises every amount that the card has or, if `by` is negative, lowers those above 0 towards it.
Card shifted(Card card, int by) {
    const auto shift = [by](int& amount) {
        if (amount > 0 || (amount < 0 && by > 0)) {
            amount = std::clamp(amount + by, std::min(amount, 0), maxAmount);
        }
    };
    for (int* amount : {&card.attack, &card.defence, &card.boost, &card.rerolls}) {
        shift(*amount);
    }
    std::ranges::for_each(card.testBonus.values, shift);
    return card;
}

} // namespace

Verdict Balance::verdict() const {
    if (edge + margin < lowest) {
        return Verdict::Weak;
    }
    return edge - margin > highest ? Verdict::Strong : Verdict::Fair;
}

Setup setupToTry(const Pack& pack, int players) {
    Setup setup;
    setup.players = players;
    if (pack.weather().size() < setup.roundsToPlay()) {
        setup.mode = Mode::IceClock;
    }
    return setup;
}

std::optional<Balance> Referee::judge(const Pack& pack, CardId card, const Effort& effort) {
    if (pack[card].copies == 0) {
        Card present = pack[card];
        present.copies = 1;
        return judge(withCard(pack, card, present), card, effort);
    }

    const Setup setup = setupToTry(pack, trial_.players);
    const std::pair key{setup.mode, pack.deck(card)};
    if (!baseCards_.contains(key)) {
        std::vector<CardId> cards;
        for (const CardId each : base_->cards(pack.deck(card))) {
            cards.push_back(each);
        }
        std::vector<Balance> edges = measureEdges(*base_, setup, cards, trial_, effort);
        if (effort.cancelled()) {
            return std::nullopt;
        }
        baseCards_[key] = std::move(edges);
    }

    Balance balance = measureEdges(pack, setup, {card}, trial_, effort).front();
    balance.lowest = std::ranges::min(baseCards_[key], {}, &Balance::edge).edge;
    balance.highest = std::ranges::max(baseCards_[key], {}, &Balance::edge).edge;
    return effort.cancelled() ? std::nullopt : std::optional{balance};
}

std::optional<std::vector<Balance>>
Referee::judgeAll(const Pack& pack, const Effort& effort,
                  const std::function<void(int, int)>& progress) {
    std::vector<Balance> all;
    const auto report = [&] {
        if (progress) {
            progress(static_cast<int>(all.size()), pack.cards().size());
        }
    };
    report();
    for (const CardId card : pack.cards()) {
        const std::optional<Balance> balance = judge(pack, card, effort);
        if (!balance) {
            return std::nullopt;
        }
        all.push_back(*balance);
        report();
    }
    return all;
}

std::optional<Card> Referee::nearestFair(const Pack& pack, CardId card, Verdict verdict,
                                         const Effort& effort) {
    const int direction = verdict == Verdict::Strong ? -1 : 1;
    const auto candidate = [&](int steps) { return shifted(pack[card], direction * steps); };

    // Bisects between a step that is too small and one that goes far enough, or is past the last.
    int tooSmall = 0;
    int enough = 1;
    while (candidate(enough) != candidate(enough - 1)) {
        ++enough;
    }
    std::optional<Card> found;
    while (enough - tooSmall > 1) {
        const int steps = (tooSmall + enough) / 2;
        const std::optional<Balance> balance =
            judge(withCard(pack, card, candidate(steps)), card, effort);
        if (!balance) {
            return std::nullopt;
        }
        (balance->verdict() == verdict ? tooSmall : enough) = steps;
        if (balance->verdict() == Verdict::Fair) {
            found = candidate(steps);
        }
    }
    return found;
}

} // namespace nevasca::bots
