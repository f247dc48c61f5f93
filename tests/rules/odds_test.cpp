#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <map>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

/// Plays the command out, with both sides passing, for every way that `dice` dice can fall.
Odds enumerate(const State& start, const Command& command, int dice) {
    Odds counted{0, static_cast<int>(std::pow(dieFaces, dice))};
    for (int outcome = 0; outcome < counted.outcomes; ++outcome) {
        Stack stack;
        for (int die = 0, rest = outcome; die < dice; ++die, rest /= dieFaces) {
            stack.dice.push_back(1 + rest % dieFaces);
        }
        Chance chance{0, stack};
        State state = start;
        step(base(), state, command, chance);
        while (state.table.phase == Phase::Attack || state.table.phase == Phase::Defend) {
            step(base(), state, Pass{}, chance);
        }
        const Seat turn = start.table.turn;
        const bool gained =
            state.table.cabins[turn].improvements() > start.table.cabins[turn].improvements();
        counted.favourable += gained != (start.table.phase == Phase::Defend) ? 1 : 0;
    }
    return counted;
}

} // namespace

TEST_CASE("well-known chances come out exactly") {
    CHECK(twoDiceAtLeast(7) == Odds{21, 36});
    CHECK(twoDiceAtLeast(12) == Odds{1, 36});
    CHECK(twoDiceAtLeast(-3).certain());
    CHECK(twoDiceAtLeast(13).impossible());
    CHECK(oneDieAtLeast(5) == Odds{2, 6});
    CHECK(attackWins(0) == Odds{575, 1296});
    CHECK(attackWins(11).certain());
    CHECK(attackWins(-10).impossible());
}

TEST_CASE("the odds of every command match playing out all the dice") {
    const std::map<int, int> diceByOutcomes{{1, 0}, {6, 1}, {36, 2}, {1296, 4}};
    std::map<std::size_t, int> checked;
    Random random{3};
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Game game = matchOf(seeded(3, seed)).game;
        for (; !isOver(game); playRandomly(game, random, 1)) {
            for (const Command& command : game.legal()) {
                const auto odds = oddsOf(base(), game.table(), command);
                // A sample: late rounds, where there are bonuses, and 80 of each command.
                if (odds && game.table().round() > 4 && random.below(4) == 0 &&
                    checked[command.index()] < 80) {
                    ++checked[command.index()];
                    REQUIRE(*odds ==
                            enumerate(game.state(), command, diceByOutcomes.at(odds->outcomes)));
                }
            }
        }
    }
    CHECK(checked.size() == 9); // every command that can involve dice
}
