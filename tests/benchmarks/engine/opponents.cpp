#include "opponents.hpp"

#include "bots/search.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::benchmark {

using namespace rules;
using bots::Decision;
using bots::Strategy;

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

Command highestRanked(std::span<const Command> legal, const auto& rank) {
    Command best = legal.front();
    double highest = -1;
    for (const Command& command : legal) {
        if (const double ranked = std::visit(rank, command); ranked > highest) {
            highest = ranked;
            best = command;
        }
    }
    return best;
}

/// A State that the belief could be of, with the unseen cards dealt at random.
State dealUnseen(const Pack& pack, const bots::Belief& belief, Chance& chance) {
    State state = belief.state;
    const Table& table = state.table;
    for (const Deck deck : allDecks) {
        int unseen = state.decks.count(pack.cards(deck));
        for (Seat seat = table.after(belief.seat); seat != belief.seat; seat = table.after(seat)) {
            for (int dealt = 0; dealt < table.backs[seat][deck]; ++dealt) {
                const CardId card = chance.pickCard(deck, state.decks, pack.cards(deck), unseen--);
                state.decks.remove(card);
                state.hands[seat].add(card);
            }
        }
    }
    return state;
}

} // namespace

Strategy tripleCollector() {
    return [](const Decision& decision, Random& /*random*/) {
        return highestRanked(decision.legal, Overloaded{
                                                 [](const Store& /*store*/) { return 2.0; },
                                                 [](const Draw& draw) {
                                                     return draw.deck == Deck::Food ? 1.0 : -0.5;
                                                 },
                                                 [](EndTurn /*endTurn*/) { return 0.0; },
                                                 [](Pass /*pass*/) { return 0.0; },
                                                 [](const auto& /*other*/) { return -1.0; },
                                             });
    };
}

Strategy ruleOfThumb() {
    return [](const Decision& decision, Random& /*random*/) {
        return highestRanked(decision.legal,
                             Priority{decision.pack, decision.table, decision.hand});
    };
}

Strategy glance() {
    return [](const Decision& decision, Random& /*random*/) {
        bots::Search search{decision.pack, bots::trainedNetwork()};
        return search.glance({decision.pack, decision.view()}).front().command;
    };
}

double playOut(const Pack& pack, State state, Chance& chance, const Strategy& policy, Seat seat) {
    std::vector<Command> legal;
    Random random{chance.cardStream().next()};
    while (state.table.phase != Phase::Over) {
        const Pile& hand = state.hands[state.table.toAct()];
        listLegal(pack, state.table, hand, legal);
        step(pack, state, policy({pack, state.table, hand, legal}, random), chance);
    }
    const SeatSet winners = resultOf(state.table).winners;
    return winners.contains(seat) ? 1.0 / winners.size() : 0;
}

Strategy monteCarlo(int playOuts, Strategy policy) {
    return [playOuts, policy = std::move(policy)](const Decision& decision, Random& random) {
        struct Candidate {
            Command command;
            double wins = 0;
        };
        // The policy's own choice comes first, and so wins a tie.
        std::vector<Candidate> left{{policy(decision, random)}};
        for (const Command& command : decision.legal) {
            if (command != left.front().command) {
                left.push_back({command});
            }
        }
        const bots::Belief belief{decision.pack, decision.view()};
        const auto stages = static_cast<int>(std::bit_width(left.size() - 1));
        for (; left.size() > 1; left.resize((left.size() + 1) / 2)) {
            const int worlds = std::max(1, playOuts / stages / static_cast<int>(left.size()));
            for (int world = 0; world < worlds; ++world) {
                Chance shared{random.next()};
                const State dealt = dealUnseen(decision.pack, belief, shared);
                for (Candidate& candidate : left) {
                    Chance chance = shared;
                    State state = dealt;
                    step(decision.pack, state, candidate.command, chance);
                    candidate.wins += playOut(decision.pack, state, chance, policy, belief.seat);
                }
            }
            std::ranges::stable_sort(left, std::greater{}, &Candidate::wins);
        }
        return left.front().command;
    };
}

} // namespace nevasca::benchmark
