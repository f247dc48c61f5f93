#include "passing.hpp"

#include <nevasca/rules/bonus.hpp>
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

    bool hasGivenUp() const { return steps_ > mostSteps; }

    double after(const State& state, const Command& command, int heat) {
        const ChanceType needed = chanceNeededBy(state.table, command).type;
        const int firstFaces = needed == ChanceType::None ? 1 : dieFaces;
        const int secondFaces = needed == ChanceType::BothDice ? dieFaces : 1;
        double sum = 0;
        for (int first = 1; first <= firstFaces; ++first) {
            for (int second = 1; second <= secondFaces; ++second) {
                const State next = stepped(state, command, {first, second});
                sum += next.table.phase == Phase::Test ? atBest(next, heat) : 0;
            }
        }
        return sum / (firstFaces * secondFaces);
    }

private:
    static constexpr int mostSteps = 60'000;

    State stepped(State state, const Command& command, std::vector<int> dice = {}) {
        Chance chance{0, {.cards = {}, .weather = {}, .dice = std::move(dice)}};
        step(pack_, state, command, chance);
        ++steps_;
        return state;
    }

    std::vector<Command> legalIn(const State& state) const {
        std::vector<Command> legal;
        listLegal(pack_, state.table, state.hands[state.table.turn], legal);
        return legal;
    }

    /// Whether the Specials that roll no dice are enough. It never helps to play them before then.
    bool isSavedByCards(const State& state) {
        for (const Command& command : legalIn(state)) {
            if (!std::holds_alternative<Play>(command)) {
                continue;
            }
            const State next = stepped(state, command);
            if (next.table.phase != Phase::Test) {
                return true;
            }
            if (testShortfall(pack_, next.table) < testShortfall(pack_, state.table)) {
                return isSavedByCards(next);
            }
        }
        return false;
    }

    double atBest(const State& state, int heat) {
        const Test& test = state.table.test;
        const Pile& hand = state.hands[state.table.turn];
        std::vector<int> key{std::ranges::min(test.dice), std::ranges::max(test.dice),
                             test.spareRolls, heat, testShortfall(pack_, state.table)};
        for (const CardId card : hand.types() & pack_.cards(Kind::Special)) {
            key.insert(key.end(), hand.count(card), static_cast<int>(card));
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }

        double least = isSavedByCards(state) ? 0 : 1;
        for (const Command& command : legalIn(state)) {
            if (least == 0 || hasGivenUp()) {
                break;
            }
            if (chanceNeededBy(state.table, command).type == ChanceType::OneDie) {
                least = std::min(least, after(state, command, heat));
            } else if (std::holds_alternative<FlipHeat>(command) && heat > 0) {
                least = std::min(least, after(state, command, heat - 1));
            }
        }
        known_[key] = least;
        return least;
    }

    const Pack& pack_;
    std::map<std::vector<int>, double> known_;
    int steps_ = 0;
};

} // namespace

std::optional<double> chanceToPass(const Pack& pack, const Table& table, const Command& command,
                                   const Reserve& reserve) {
    State state{table, {}, {}};
    state.hands[table.turn] = reserve.cards;
    if (const std::optional<CardId> played = cardOf(command)) {
        state.hands[table.turn].add(*played);
    }
    FailureCounter counter{pack};
    const double failing = counter.after(state, command, reserve.heat);
    return counter.hasGivenUp() ? std::nullopt : std::optional{1 - failing};
}

} // namespace nevasca::bots
