#include "rules_of_thumb.hpp"

#include <nevasca/rules/odds.hpp>

namespace nevasca::bots {

using namespace rules;

namespace {

/// Ranks commands; stopping (ending the turn, passing, giving up) ranks 0.
class Priority {
public:
    Priority(const Pack& pack, const Table& table, const Pile& hand)
        : pack_(pack), table_(table), hand_(hand) {}

    double operator()(const Draw& draw) const {
        if (draw.deck == Deck::Food) {
            return 0.3;
        }
        return draw.deck == Deck::Cabin && table_.backs[table_.turn][Deck::Cabin] < 2 ? 0.2 : 0.1;
    }
    double operator()(const Store& /*store*/) const { return 10; }
    double operator()(const Summon& /*summon*/) const { return lastRound() ? -1 : 0.9; }
    double operator()(const Replace& /*replace*/) const { return -1; }
    double operator()(const Equip& equip) const {
        if (pack_[equip.card].kind != Kind::Food) {
            return odds(equip) * (lastRound() ? 0.3 : 1);
        }
        return odds(equip) * (hand_.count(equip.card) == 1 || lastRound() ? 1.5 : 0.6);
    }
    double operator()(const Attack& attack) const {
        return 1.6 * odds(attack) + lead(attack.target);
    }
    double operator()(const PlayOnSeat& play) const {
        return odds(play) > 0.4 || lastRound() ? 1 + odds(play) + lead(play.target) : -1;
    }
    double operator()(const Play& play) const {
        if (table_.phase == Phase::Test) {
            return odds(play) == 1 ? 2 : -1;
        }
        return odds(play) - odds(Pass{}) - (table_.phase == Phase::Defend ? 0.2 : 0.07);
    }
    double operator()(const PlayOnDie& play) const { return odds(play) - 0.3; }
    double operator()(const Reroll& reroll) const { return 3 * odds(reroll); }
    double operator()(FlipHeat /*flip*/) const { return 1; }
    double operator()(Retry retry) const { return 0.1 * (odds(retry) - 0.25); }
    double operator()(const auto& /*stop*/) const { return 0; }

private:
    double odds(const Command& command) const {
        return oddsOf(pack_, table_, command).value_or(Odds{}).probability();
    }
    double lead(Seat seat) const { return 0.03 * table_.cabins[seat].food(); }
    bool lastRound() const { return table_.round() == table_.rounds; }

    const Pack& pack_;
    const Table& table_;
    const Pile& hand_;
};

} // namespace

Command byRulesOfThumb(const Pack& pack, const Table& table, const Pile& hand,
                       std::span<const Command> legal) {
    const Priority priority{pack, table, hand};
    Command best = legal.front();
    double highest = -1;
    for (const Command& command : legal) {
        if (const double rank = std::visit(priority, command); rank > highest) {
            highest = rank;
            best = command;
        }
    }
    return best;
}

} // namespace nevasca::bots
