#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <map>
#include <set>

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

std::vector<std::size_t> sizesOf(const Stack& stack) {
    std::vector sizes{stack.dice.size(), stack.weather.size()};
    for (const Deck deck : allDecks) {
        sizes.push_back(stack.cards[deck].size());
    }
    return sizes;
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

TEST_CASE("chance gives each command what the rules list for it") {
    std::set<ChanceType> met;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Game game = matchOf(seeded(3, seed)).game;
        Random random{seed};
        while (!isOver(game)) {
            const Table before = game.table();
            const Command command = pickFrom(game.legal(), random);
            const ChanceNeeded needed = chanceNeededBy(before, command);
            game.apply(command);
            Stack expected;
            const Stack& given = game.record().moves.back().outcomes;
            switch (needed.type) {
            case ChanceType::None: break;
            case ChanceType::Card: expected.cards[needed.deck].resize(1); break;
            case ChanceType::OneDie: expected.dice.resize(1); break;
            case ChanceType::BothDice: expected.dice.resize(2); break;
            case ChanceType::Battle: expected.dice.resize(game.table().inBattle() ? 0 : 4); break;
            case ChanceType::Weather:
                expected.weather.resize(game.table().round() - before.round());
                break;
            }
            REQUIRE(sizesOf(given) == sizesOf(expected));
            met.insert(needed.type);
        }
    }
    CHECK(met.size() == 6);
}
