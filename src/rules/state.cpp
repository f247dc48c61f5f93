#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/setup.hpp>
#include <nevasca/rules/state.hpp>

#include <algorithm>

namespace nevasca::rules {
namespace {

bool seatsAreValid(const Pack& /*pack*/, const State& state) {
    const Table& table = state.table;
    return Range{minPlayers, maxPlayers}.contains(table.players) && table.hasSeat(table.first) &&
           table.hasSeat(table.turn) && table.hasSeat(table.defender);
}

bool roundIsValid(const Pack& pack, const State& state) {
    const Table& table = state.table;
    const int available = pack.weather().size();
    return Range{1, std::min(maxRounds, available)}.contains(table.rounds) &&
           Range{1, table.rounds}.contains(table.round()) &&
           weatherToCome(pack, table).size() == available - table.round();
}

bool turnIsValid(const Pack& /*pack*/, const State& state) {
    const Table& table = state.table;
    if (table.phase != Phase::Draw) {
        return table.drawsLeft == 0 && Range{0, actionsPerTurn}.contains(table.actionsLeft);
    }
    return Range{1, drawsPerTurn}.contains(table.drawsLeft) &&
           table.actionsLeft == actionsPerTurn &&
           std::ranges::any_of(allDecks, [&](Deck deck) { return mayChoose(table, deck); });
}

bool testIsValid(const Pack& pack, const State& state) {
    const Test& test = state.table.test;
    if (state.table.phase != Phase::Test) {
        return test == Test{};
    }
    const Range faces{1, dieFaces};
    return pack.cards().contains(test.card) && isImprovement(pack[test.card].kind) &&
           faces.contains(test.dice[0]) && faces.contains(test.dice[1]) && test.spareRolls >= 0;
}

bool battleIsValid(const Pack& /*pack*/, const State& state) {
    const Table& table = state.table;
    return !table.inBattle() || (table.defender != table.turn && hasLoot(table, table.defender));
}

bool specialsInPlayAreDiscarded(const Pack& pack, const State& state) {
    const Table& table = state.table;
    for (const CardId card : pack.cards()) {
        const int inPlay = table.ownSpecials.count(card) + table.defenderSpecials.count(card);
        const bool mayBeInPlay =
            pack[card].kind == Kind::Special && (table.inBattle() || table.phase == Phase::Test);
        if (inPlay > (mayBeInPlay ? table.discards.count(card) : 0)) {
            return false;
        }
    }
    return true;
}

bool everyCardIsSomewhere(const Pack& pack, const State& state) {
    const Table& table = state.table;
    for (const CardId card : pack.cards()) {
        int found = state.decks.count(card) + table.discards.count(card);
        found += table.phase == Phase::Test && table.test.card == card ? 1 : 0;
        for (const Seat seat : table.seats()) {
            found += state.hands[seat].count(card) + table.cabins[seat].cards().count(card);
        }
        if (found != pack[card].copies) {
            return false;
        }
    }
    return true;
}

bool publicCountsAreTrue(const Pack& pack, const State& state) {
    const Table& table = state.table;
    return std::ranges::all_of(allDecks, [&](Deck deck) {
        const CardSet cards = pack.cards(deck);
        for (const Seat seat : table.seats()) {
            if (table.backs[seat][deck] != state.hands[seat].count(cards)) {
                return false;
            }
        }
        const CardSet discarded = table.discards.types() & cards;
        const std::optional<CardId> top = table.topDiscards[deck];
        return table.deckSizes[deck] == state.decks.count(cards) &&
               (top ? discarded.contains(*top) : discarded.empty());
    });
}

/// Each card in a cabin cost an action, which is what keeps a cabin within its fixed size.
bool cabinsAreValid(const Pack& /*pack*/, const State& state) {
    const Table& table = state.table;
    int cards = table.phase == Phase::Test ? 1 : 0;
    for (const Seat seat : table.seats()) {
        const Cabin& cabin = table.cabins[seat];
        if (cabin.count(Kind::Special) > 0 || cabin.readyHeat() < 0) {
            return false;
        }
        cards += cabin.cards().size();
    }
    const int turns = (table.round() - 1) * table.players + table.placeInRound(table.turn) + 1;
    return cards <= turns * actionsPerTurn - table.actionsLeft;
}

struct Invariant {
    std::string_view name;
    bool (*holds)(const Pack&, const State&);
};

// Each may rely on those before it.
constexpr std::array invariants{
    Invariant{"seats", seatsAreValid},
    Invariant{"round", roundIsValid},
    Invariant{"turn", turnIsValid},
    Invariant{"test", testIsValid},
    Invariant{"battle", battleIsValid},
    Invariant{"specials_in_play", specialsInPlayAreDiscarded},
    Invariant{"card_count", everyCardIsSomewhere},
    Invariant{"public_counts", publicCountsAreTrue},
    Invariant{"cabins", cabinsAreValid},
};

} // namespace

std::optional<std::string_view> brokenInvariant(const Pack& pack, const State& state) {
    for (const Invariant& invariant : invariants) {
        if (!invariant.holds(pack, state)) {
            return invariant.name;
        }
    }
    return std::nullopt;
}

} // namespace nevasca::rules
