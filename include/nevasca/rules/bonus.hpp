#pragma once

#include <nevasca/rules/table.hpp>

#include <variant>
#include <vector>

namespace nevasca::rules {

/// One item of a sum: all the copies of a card, the weather, or a seat's help.
struct Bonus {
    std::variant<CardId, WeatherId> source;
    int amount = 0;
    bool cancelled = false; ///< by the weather: shown, but not added
    bool isHelp = false;    ///< it comes from HouseRules::help, and `source` means nothing

    bool operator==(const Bonus&) const = default;
};

using Bonuses = std::vector<Bonus>;

int total(const Bonuses& bonuses);

/// A roll, itemised into its dice and bonuses.
struct Sum {
    Dice dice{};
    Bonuses bonuses;

    int total() const { return dice[0] + dice[1] + rules::total(bonuses); }
    bool operator==(const Sum&) const = default;
};

/// The total that a test needs with `alreadyThere` cards of that type in the cabin.
constexpr int difficulty(int alreadyThere, const HouseRules& house = {}) {
    const int rising = house.firstDifficulty.value_or(easiestTest) + alreadyThere;
    return rising < hardestTest ? rising : hardestTest;
}

/// The difficulty of the next test that `seat` makes for a card of that kind.
inline int nextDifficulty(const Table& table, Seat seat, Kind kind) {
    return difficulty(table.cabins[seat].count(kind), table.house);
}

// Each list includes the Specials that the seat has played in the test or battle under way.
Bonuses attackBonuses(const Pack& pack, const Table& table, Seat seat);
Bonuses defenceBonuses(const Pack& pack, const Table& table, Seat seat);
/// For a test of `card` by the seat whose turn it is.
Bonuses testBonuses(const Pack& pack, const Table& table, CardId card);
int testDifficulty(const Pack& pack, const Table& table, CardId card);

// The totals of those lists, with no allocation.
int attackBonus(const Pack& pack, const Table& table, Seat seat);
int defenceBonus(const Pack& pack, const Table& table, Seat seat);
int testBonus(const Pack& pack, const Table& table, CardId card);

/// What the dice must show in a test of `card`: its difficulty less its bonus.
inline int testNeeds(const Pack& pack, const Table& table, CardId card) {
    return testDifficulty(pack, table, card) - testBonus(pack, table, card);
}

/// How far the dice of the test under way are from passing it; 0 or less if they pass.
inline int testShortfall(const Pack& pack, const Table& table) {
    return testNeeds(pack, table, table.test.card) - table.test.dice[0] - table.test.dice[1];
}

/// The attacker's bonus less the defender's.
inline int advantage(const Pack& pack, const Table& table, Seat attacker, Seat defender) {
    return attackBonus(pack, table, attacker) - defenceBonus(pack, table, defender);
}

/// Whether the Special `special` makes a failed test for `card` succeed outright.
bool passesTest(const Pack& pack, CardId special, CardId card);

} // namespace nevasca::rules
