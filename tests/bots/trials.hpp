#pragma once

// The chances that claims.cpp holds a hint's claims against.

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace nevasca::test {

using namespace rules;
namespace purpose = bots::purpose;

inline void giveCard(const Pack& pack, State& state, CardId card) {
    state.hands[state.table.turn].add(card);
    ++state.table.backs[state.table.turn][pack.deck(card)];
}

inline Card plainDish() {
    Card dish;
    dish.kind = Kind::Food;
    return dish;
}

inline std::vector<Card> cardsOf(const Pack& pack) {
    std::vector<Card> cards;
    for (const CardId card : pack.cards()) {
        cards.push_back(pack[card]);
    }
    return cards;
}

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
    bool allows(const State& state, const Command& command) const {
        return std::ranges::count(legal(state), command) > 0;
    }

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

    /// That the attacker gains a Food, if nobody plays more than `specials`.
    double steals(const State& state, const Command& command,
                  std::span<const CardId> specials = {}) const {
        const Seat attacker = state.table.turn;
        return meanOverDice(state, command, [&](const State& now) -> double {
            if (!now.table.inBattle()) {
                return now.table.cabins[attacker].food() - state.table.cabins[attacker].food();
            }
            return specials.empty() ? steals(now, Pass{})
                                    : steals(now, Play{specials.front()}, specials.subspan(1));
        });
    }

    double passes(const State& state, const Command& command,
                  const purpose::Reserve& reserve = {}) {
        known_.clear();
        return passesAfter(state, command, reserve);
    }

    /// Of the command alone, for the side that gives it.
    double succeeds(const State& state, const Command& command) {
        if (state.table.phase == Phase::Test || std::holds_alternative<Equip>(command)) {
            return passes(state, command);
        }
        const double stolen = steals(state, command);
        return state.table.phase == Phase::Defend ? 1 - stolen : stolen;
    }

    /// Of a test made between actions, with the reserve put into the hand.
    double passesLater(State state, CardId card, const purpose::Reserve& reserve = {}) {
        state = betweenActions(state, state.table.turn);
        giveCard(pack_, state, card);
        for (const CardId special : reserve.specials) {
            giveCard(pack_, state, special);
        }
        return passes(state, Equip{card}, reserve);
    }

    double stealsLater(State state, Seat attacker, Seat defender) const {
        state = betweenActions(state, attacker);
        state.table.phase = Phase::Attack;
        state.table.defender = defender;
        Cabin& cabin = state.table.cabins[defender];
        if (cabin.food() > 0) {
            return steals(state, Pass{});
        }
        // There must be a dish to steal, and it must not defend itself.
        std::vector<Card> cards = cardsOf(pack_);
        if (pack_.cards(Kind::Food).empty()) {
            cards.push_back(plainDish());
        }
        const auto dish = std::ranges::find(cards, Kind::Food, &Card::kind);
        dish->defence = 0;
        cabin.add(static_cast<CardId>(dish - cards.begin()), Kind::Food);
        std::vector<Weather> weather;
        for (const WeatherId id : pack_.weather()) {
            weather.push_back(pack_[id]);
        }
        const Pack harmless{cards, weather};
        return Trials{harmless}.steals(state, Pass{});
    }

private:
    static State betweenActions(State state, Seat seat) {
        state.table.phase = Phase::Act;
        state.table.turn = seat;
        state.table.actionsLeft = 1;
        state.table.test = {};
        state.table.ownSpecials = {};
        return state;
    }

    double passesAfter(const State& state, const Command& command, const purpose::Reserve& left) {
        return meanOverDice(state, command, [&](const State& now) {
            return now.table.phase == Phase::Test ? bestRescue(now, left) : 1;
        });
    }

    double bestRescue(const State& state, const purpose::Reserve& left) {
        const Test& test = state.table.test;
        std::vector key{test.dice[0], test.dice[1], test.spareRolls, left.heat};
        for (const CardId special : left.specials) {
            key.push_back(static_cast<int>(special));
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        double best = 0;
        for (const Command& command : legal(state)) {
            purpose::Reserve rest = left;
            const auto special = std::ranges::find(rest.specials, cardOf(command));
            if (special != rest.specials.end()) {
                rest.specials.erase(special);
                rest.spareRolls = true;
            } else if (std::holds_alternative<FlipHeat>(command) && rest.heat > 0) {
                --rest.heat;
            } else if (!std::holds_alternative<Reroll>(command) || !rest.spareRolls) {
                continue;
            }
            best = std::max(best, passesAfter(state, command, rest));
        }
        return known_[key] = best;
    }

    const Pack& pack_;
    std::map<std::vector<int>, double> known_;
};

} // namespace nevasca::test
