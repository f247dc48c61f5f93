#include "support/catch.hpp"
#include "support/counted_odds.hpp"
#include "support/invented_pack.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/rules/odds.hpp>

#include <map>
#include <set>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

std::vector<std::size_t> sizesOf(const Stack& stack) {
    std::vector sizes{stack.dice.size(), stack.weather.size()};
    for (const Deck deck : allDecks) {
        sizes.push_back(stack.cards[deck].size());
    }
    return sizes;
}

} // namespace

TEST_CASE("well-known chances come out exactly", "[odds]") {
    CHECK(twoDiceAtLeast(7) == Odds{21, 36});
    CHECK(twoDiceAtLeast(12) == Odds{1, 36});
    CHECK(twoDiceAtLeast(-3).certain());
    CHECK(twoDiceAtLeast(13).impossible());
    CHECK(oneDieAtLeast(5) == Odds{2, 6});
    CHECK(attackWins(0) == Odds{575, 1296});
    CHECK(attackWins(11).certain());
    CHECK(attackWins(-10).impossible());
}

TEST_CASE("the odds of every command match a count over all falls of the dice", "[odds]") {
    const bool onInventedPacks = GENERATE(false, true);
    std::map<std::size_t, int> checked;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Setup setup = seeded(3, seed);
        setup.house = seed % 2 == 0 ? HouseRules{} : everyHouseRule;
        Game game =
            matchOf(setup, onInventedPacks ? inventedPack(seed) : nevasca::io::basePack()).game;
        for (Random random{seed}; !isOver(game); playRandomly(game, random, 1)) {
            for (const Command& command : game.legal()) {
                const auto odds = oddsOf(game.pack(), game.table(), command);
                // A sample, spread over the games: a battle has 1,296 falls.
                if (odds && random.below(4) == 0 &&
                    checked[command.index()] <= static_cast<int>(seed)) {
                    ++checked[command.index()];
                    CAPTURE(onInventedPacks, seed, game.record().moves.size(), command);
                    REQUIRE(*odds == countedOdds(game.pack(), game.state(), command));
                }
            }
        }
    }
    CHECK(checked.size() == 9); // every command that can involve dice
}

TEST_CASE("chance gives each command what the rules list for it", "[odds]") {
    std::set<ChanceType> met;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Game game = matchOf(seeded(3, seed)).game;
        CAPTURE(seed);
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

TEST_CASE("the odds of a raid are the attacker's whoever is to act", "[odds]") {
    auto table = Scenario{}.cabin(0, {"fox", "broth"}).cabin(1, {"broth"});
    CHECK(oddsOfRaid(table.pack(), table.table(), 1, 0) == attackWins(0));
    table.hand(1, {"breeze"}).play(Attack{1});
    CHECK(oddsOfRaid(table.pack(), table.table(), 0, 1) == attackWins(1));
}

TEST_CASE("the odds of a raid can be asked for any two seats", "[odds]") {
    const auto table = Scenario{3}.cabin(1, {"fox"}).cabin(2, {"owl", "beaver", "guard_dog"});
    CHECK(oddsOfRaid(table.pack(), table.table(), 1, 2) == attackWins(1 - 3));
    CHECK(oddsOfRaid(table.pack(), table.table(), 1, 0) == attackWins(1));
}
