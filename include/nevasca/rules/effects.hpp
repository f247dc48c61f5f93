#pragma once

// What a card's effects mean to the rules. Each function binds every field of Card, so that a new
// effect fails to compile until it is handled here.

#include <nevasca/rules/pack.hpp>

namespace nevasca::rules {

/// What one copy of the card adds to a roll. `tested` are the groups of the card under test.
inline int amountOf(const Card& card, RollType type, IdSet<Group> tested = {}) {
    const auto& [id, kind, copies, attack, defence, testBonus, boost, rerolls, passesTest,
                 freeAttack] = card;
    if (type != RollType::Test) {
        return type == RollType::Attack ? attack : defence;
    }
    int amount = boost;
    for (const Group group : tested) {
        amount += testBonus[group];
    }
    return amount;
}

/// What a Special can be played for.
struct Powers {
    bool startsBattle = false;
    bool changesAttack = false;
    bool changesDefence = false;
    bool addsToTest = false;
    int dieRolls = 0;    ///< in a failed test: one at once, and the rest spare
    IdSet<Group> passes; ///< a failed test for these succeeds

    bool addsToRoll() const { return changesAttack || changesDefence || addsToTest; }
    bool rescues(Group group) const { return addsToTest || dieRolls > 0 || passes.contains(group); }
};

inline Powers powersOf(const Card& card) {
    const auto& [id, kind, copies, attack, defence, testBonus, boost, rerolls, passesTest,
                 freeAttack] = card;
    return {.startsBattle = freeAttack,
            .changesAttack = attack != 0,
            .changesDefence = defence != 0,
            .addsToTest = boost != 0,
            .dieRolls = rerolls,
            .passes = passesTest};
}

} // namespace nevasca::rules
