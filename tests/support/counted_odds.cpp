#include "support/counted_odds.hpp"

#include <nevasca/rules/step.hpp>

namespace nevasca::test {

using namespace rules;

Odds countedOdds(const Pack& pack, const State& start, const Command& command) {
    const auto playOut = [&](Chance& chance, Events* events) {
        State state = start;
        step(pack, state, command, chance, events);
        while (state.table.inBattle()) {
            step(pack, state, Pass{}, chance, events);
        }
        const Seat turn = start.table.turn;
        const bool gained =
            state.table.cabins[turn].improvements() > start.table.cabins[turn].improvements();
        return gained != (start.table.phase == Phase::Defend);
    };
    Chance chance{0};
    Events once;
    playOut(chance, &once);
    const std::size_t dice = outcomesIn(once).dice.size();

    Odds counted;
    for (std::size_t die = 0; die < dice; ++die) {
        counted.outcomes *= dieFaces;
    }
    for (int fall = 0; fall < counted.outcomes; ++fall) {
        int faces = fall;
        for (std::size_t die = 0; die < dice; ++die) {
            chance.stackDie(1 + faces % dieFaces);
            faces /= dieFaces;
        }
        counted.favourable += playOut(chance, nullptr) ? 1 : 0;
    }
    return counted;
}

} // namespace nevasca::test
