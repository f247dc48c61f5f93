// The chances that claims.cpp holds a hint's claims against.
#pragma once

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace nevasca::test {

using namespace rules;

/// Finds chances by trying everything.
class Trials {
public:
    explicit Trials(const Pack& pack) : pack_(pack) {}

    State after(State state, const Command& command, std::vector<int> dice = {}) const {
        Chance chance{0, {.cards = {}, .weather = {}, .dice = std::move(dice)}};
        step(pack_, state, command, chance);
        return state;
    }

    std::vector<Command> legal(const State& state) const {
        std::vector<Command> commands;
        listLegal(pack_, state.table, state.hands[state.table.toAct()], commands);
        return commands;
    }

    /// That the attacker gains a Food, if nobody plays anything more.
    double steals(const State& state, const Command& command) const {
        const Seat attacker = state.table.turn;
        return meanOverDice(state, command, [&](const State& now) -> double {
            return now.table.inBattle()
                       ? steals(now, Pass{})
                       : now.table.cabins[attacker].food() - state.table.cabins[attacker].food();
        });
    }

    double passesAtOnce(const State& state, const Command& command) const {
        return meanOverDice(state, command, [](const State& now) {
            return now.table.phase == Phase::Test ? 0 : 1;
        });
    }

    /// With the best use of the hand and the Heat, but no further action.
    double passesAtBest(const State& state, const Command& command) {
        return meanOverDice(state, command, [&](const State& now) {
            return now.table.phase == Phase::Test ? bestRescue(now) : 1;
        });
    }

private:
    double meanOverDice(const State& state, const Command& command,
                        const std::function<double(const State&)>& worth) const {
        State probe = state;
        Chance chance{0};
        Events events;
        step(pack_, probe, command, chance, &events);

        std::vector<int> dice = outcomesIn(events).dice;
        const int ways = static_cast<int>(std::lround(std::pow(dieFaces, dice.size())));
        double sum = 0;
        for (int way = 0; way < ways; ++way) {
            for (int rest = way; int& die : dice) {
                die = rest % dieFaces + 1;
                rest /= dieFaces;
            }
            sum += worth(after(state, command, dice));
        }
        return sum / ways;
    }

    double bestRescue(const State& state) {
        const Table& table = state.table;
        std::vector key{std::ranges::min(table.test.dice), std::ranges::max(table.test.dice),
                        table.test.spareRolls, table.cabins[table.turn].readyHeat()};
        for (const CardId card : pack_.cards(Kind::Special)) {
            key.push_back(state.hands[table.turn].count(card));
            key.push_back(table.ownSpecials.count(card));
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }

        double best = 0;
        for (const Command& command : legal(state)) {
            if (best < 1 && command != Command{Retry{}} && command != Command{GiveUp{}}) {
                best = std::max(best, passesAtBest(state, command));
            }
        }
        return known_[key] = best;
    }

    const Pack& pack_;
    std::map<std::vector<int>, double> known_;
};

} // namespace nevasca::test
