#include "passing.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>
#include <map>

namespace nevasca::bots {

using namespace rules;

namespace {

/// Counts failures, so that a certainty comes out as exactly 1.
class FailureCounter {
public:
    explicit FailureCounter(const Pack& pack) : pack_(pack) {}

    double after(const State& state, const Command& command, int heat) {
        const ChanceType needed = chanceNeededBy(state.table, command).type;
        const int dice =
            needed == ChanceType::BothDice ? 2 : (needed == ChanceType::OneDie ? 1 : 0);
        return afterRolling(state, command, heat, std::vector<int>(dice), 0);
    }

private:
    double afterRolling(const State& state, const Command& command, int heat,
                        std::vector<int> faces, std::size_t rolled) {
        if (rolled == faces.size()) {
            State next = state;
            Chance chance{0, {.cards = {}, .weather = {}, .dice = faces}};
            step(pack_, next, command, chance);
            return next.table.phase == Phase::Test ? atBest(next, heat) : 0;
        }
        double sum = 0;
        for (int face = 1; face <= dieFaces; ++face) {
            faces[rolled] = face;
            sum += afterRolling(state, command, heat, faces, rolled + 1);
        }
        return sum / dieFaces;
    }

    double atBest(const State& state, int heat) {
        const Test& test = state.table.test;
        const Pile& hand = state.hands[state.table.turn];
        std::vector<int> key{std::ranges::min(test.dice), std::ranges::max(test.dice),
                             test.spareRolls, heat};
        for (const CardId card : hand.types()) {
            key.insert(key.end(), hand.count(card), static_cast<int>(card));
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        std::vector<Command> legal;
        listLegal(pack_, state.table, hand, legal);
        double least = 1;
        for (const Command& command : legal) {
            const bool flips = std::holds_alternative<FlipHeat>(command);
            const bool endsThisTest =
                std::holds_alternative<Retry>(command) || std::holds_alternative<GiveUp>(command);
            if (!endsThisTest && (!flips || heat > 0)) {
                least = std::min(least, after(state, command, flips ? heat - 1 : heat));
            }
        }
        known_[key] = least;
        return least;
    }

    const Pack& pack_;
    std::map<std::vector<int>, double> known_;
};

} // namespace

double chanceToPass(const Pack& pack, const Table& table, const Command& command,
                    const purpose::Reserve& reserve) {
    State state{table, {}, {}};
    Pile& hand = state.hands[table.turn];
    for (const CardId special : reserve.specials) {
        hand.add(special);
    }
    if (const std::optional<CardId> played = cardOf(command)) {
        hand.add(*played);
    }
    return 1 - FailureCounter{pack}.after(state, command, reserve.heat);
}

double chanceToEquip(const Pack& pack, Table table, CardId card, const purpose::Reserve& reserve) {
    table.phase = Phase::Act;
    table.actionsLeft = 1;
    table.test = {};
    table.ownSpecials = {};
    return chanceToPass(pack, table, Equip{card}, reserve);
}

} // namespace nevasca::bots
