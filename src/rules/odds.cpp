#include <nevasca/rules/bonus.hpp>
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

class Forecast {
public:
    using Answer = std::optional<Odds>;

    Forecast(const Pack& pack, const Table& table) : pack_(pack), table_(table) {}

    Answer operator()(const Equip& equip) const { return twoDiceAtLeast(needed(equip.card)); }
    Answer operator()(FlipHeat /*flip*/) const { return twoDiceAtLeast(needed(table_.test.card)); }
    Answer operator()(const Reroll& reroll) const { return rollAgain(reroll.die, 0); }
    Answer operator()(const Attack& attack) const { return battle(attack.target, 0); }
    Answer operator()(Pass /*pass*/) const { return battle(table_.defender, 0); }

    Answer operator()(Retry /*retry*/) const {
        if (table_.ownSpecials.types().empty()) {
            return (*this)(FlipHeat{});
        }
        Table newTest = table_;
        newTest.ownSpecials = {};
        return Forecast{pack_, newTest}(Equip{table_.test.card});
    }

    Answer operator()(const PlayOnDie& play) const {
        return rollAgain(play.die, pack_[play.card].boost);
    }

    Answer operator()(const PlayOnSeat& play) const {
        return battle(play.target, pack_[play.card].attack);
    }

    Answer operator()(const Play& play) const {
        const Card& card = pack_[play.card];
        if (table_.phase != Phase::Test) {
            return battle(table_.defender,
                          table_.phase == Phase::Defend ? -card.defence : card.attack);
        }
        const bool succeeds = passesTest(pack_, play.card, table_.test.card) ||
                              card.boost >= testShortfall(pack_, table_);
        return Odds{succeeds ? 1 : 0, 1};
    }

    Answer operator()(OneOf<Draw, Summon, Replace, Store, GiveUp, EndTurn> auto /*noDice*/) const {
        return std::nullopt;
    }

private:
    int needed(CardId card) const { return testNeeds(pack_, table_, card); }

    Odds rollAgain(int die, int boost) const {
        const int kept = table_.test.dice[die == 0 ? 1 : 0];
        return oneDieAtLeast(needed(table_.test.card) - boost - kept);
    }

    Odds battle(Seat defender, int shift) const {
        Odds odds = attackWins(advantage(pack_, table_, table_.turn, defender) + shift);
        if (table_.phase == Phase::Defend) {
            odds.favourable = odds.outcomes - odds.favourable;
        }
        return odds;
    }

    const Pack& pack_;
    const Table& table_;
};

} // namespace

Odds oneDieAtLeast(int total) { return {std::clamp(dieFaces + 1 - total, 0, dieFaces), dieFaces}; }

Odds twoDiceAtLeast(int total) { return {waysAtLeast(total), twoDiceOutcomes}; }

Odds attackWins(int advantage) {
    return {waysToWin[std::clamp(advantage, -highestRoll, highestRoll) + highestRoll],
            twoDiceOutcomes * twoDiceOutcomes};
}

std::optional<Odds> oddsOf(const Pack& pack, const Table& table, const Command& command) {
    return std::visit(Forecast{pack, table}, command);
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
