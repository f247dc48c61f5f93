#include <nevasca/rules/odds.hpp>

#include <algorithm>

namespace nevasca::rules {
namespace {

constexpr int twoDiceOutcomes = dieFaces * dieFaces;

constexpr int highestRoll = 2 * dieFaces;

/// By total: the ways for two dice to make at least that much.
constexpr auto waysToReach = [] {
    std::array<int, highestRoll + 2> ways{};
    for (int roll = 0; roll < twoDiceOutcomes; ++roll) {
        for (int total = 0; total <= roll / dieFaces + roll % dieFaces + 2; ++total) {
            ++ways[total];
        }
    }
    return ways;
}();

constexpr int waysAtLeast(int total) { return waysToReach[std::clamp(total, 0, highestRoll + 1)]; }

/// By advantage, from -highestRoll up: the ways for four dice to give the attacker the battle.
constexpr auto waysToWin = [] {
    std::array<int, 2 * highestRoll + 1> ways{};
    for (int advantage = -highestRoll; advantage <= highestRoll; ++advantage) {
        for (int defence = 2; defence <= highestRoll; ++defence) {
            ways[advantage + highestRoll] += (waysAtLeast(defence) - waysAtLeast(defence + 1)) *
                                             waysAtLeast(defence - advantage + 1);
        }
    }
    return ways;
}();

} // namespace

Odds oneDieAtLeast(int total) { return {std::clamp(dieFaces + 1 - total, 0, dieFaces), dieFaces}; }

Odds twoDiceAtLeast(int total) { return {waysAtLeast(total), twoDiceOutcomes}; }

Odds attackWins(int advantage) {
    return {waysToWin[std::clamp(advantage, -highestRoll, highestRoll) + highestRoll],
            twoDiceOutcomes * twoDiceOutcomes};
}

Odds oddsOfRaid(const Pack& pack, Table table, Seat attacker, Seat defender) {
    table.phase = Phase::Attack;
    table.turn = attacker;
    table.defender = defender;
    return *oddsOf(pack, table, Pass{});
}

ChanceNeeded chanceNeededBy(const Table& table, const Command& command) {
    using Needs = ChanceNeeded;
    using Type = ChanceType;
    return std::visit(
        Overloaded{
            [](Draw draw) { return Needs{Type::Card, draw.deck}; },
            [](OneOf<Reroll, PlayOnDie> auto) { return Needs{Type::OneDie}; },
            [](OneOf<Equip, FlipHeat, Retry> auto) { return Needs{Type::BothDice}; },
            [](OneOf<Attack, PlayOnSeat, Pass> auto) { return Needs{Type::Battle}; },
            [&](Play) { return Needs{table.inBattle() ? Type::Battle : Type::None}; },
            [](EndTurn) { return Needs{Type::Weather}; },
            [](OneOf<Summon, Replace, Store, GiveUp> auto) { return Needs{Type::None}; },
        },
        command);
}

} // namespace nevasca::rules
