#include "benchmarks/engine/opponents.hpp"
#include "bots/games.hpp"
#include "bots/search.hpp"
#include "support/catch.hpp"

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <cmath>

namespace nevasca::test {

using namespace rules;
using namespace bots;

namespace {

/// The last turn of the game, so that a search reaches the end and needs no estimate.
Coaching adviceAtTheEnd(Scenario scene, int actions) {
    scene.skipTurn();
    while (scene.phase() == Phase::Draw) {
        scene.play(Draw{Deck::Cabin});
    }
    scene.actions(actions);
    return coach(scene.pack(), scene.state().view(1), {});
}

/// Too many Improvements for the other seat to win a tie on Food.
Scenario leaderWithOneFood() {
    Scenario scene;
    scene.cabin(0, {"salmon", "fireplace", "fireplace", "fireplace"});
    return scene;
}

} // namespace

TEST_CASE("the outcomes of every command add up to one and agree with the odds") {
    for (const Pack& pack : {base(), strangePack()}) {
        Outcomes outcomes{pack};
        std::vector<Command> legal;
        const Game game = playedBy(Level::Easy, seeded(3, 8), pack);
        for (const Game::Moment& moment : game.history()) {
            const Table& table = moment.state.table;
            const Belief belief{pack, moment.state.view(table.toAct())};
            listLegal(pack, table, belief.hand(), legal);
            for (const Command& command : legal) {
                double total = 0;
                double gained = 0;
                bool settled = true;
                outcomes.forEach(belief, command, [&](const Belief& after, float probability) {
                    const auto size = [&](const Table& at) {
                        return at.cabins[at.turn].improvements();
                    };
                    total += probability;
                    gained += size(after.table()) > size(table) ? probability : 0;
                    settled = settled && !after.table().inBattle();
                });
                REQUIRE(std::abs(total - 1) < 1e-5);
                if (const auto odds = oddsOf(pack, table, command); odds && settled) {
                    const double success = table.phase == Phase::Defend ? 1 - gained : gained;
                    REQUIRE(std::abs(success - odds->probability()) < 1e-5);
                }
            }
        }
    }
}

TEST_CASE("a belief counts the cards of the decks and of the other hands, and no others") {
    const Game game = playedBy(Level::Easy, seeded(3, 5));
    for (const Game::Moment& moment : game.history()) {
        Pile hidden = moment.state.decks;
        for (const CardId id : base().cards()) {
            hidden.add(id, moment.state.hands[0].count(id) + moment.state.hands[2].count(id));
        }
        REQUIRE(Belief{base(), moment.state.view(1)}.unseen() == hidden);
    }
}

TEST_CASE("when one raid decides the game, the chance of winning is the chance of that raid") {
    const Coaching advice = adviceAtTheEnd(leaderWithOneFood(), 1);
    CHECK(advice.reason.move == Command{Attack{0}});
    CHECK(std::abs(advice.ranking.front().chance - attackWins(0).probability()) < 1e-5);
}

TEST_CASE("search allows for the Rune that a defender's card back may be") {
    const Coaching advice = adviceAtTheEnd(leaderWithOneFood().hand(0, {"breeze"}), 1);
    const double rune = 5.0 / 31;
    const double expected =
        rune * attackWins(-4).probability() + (1 - rune) * attackWins(0).probability();
    CHECK(std::abs(advice.ranking.front().chance - expected) < 1e-5);
}

TEST_CASE("search finds a win that takes several commands") {
    // Only both triples together pass the leader, and no raid is possible.
    Scenario scene = leaderWithOneFood();
    scene.weather("white_curtain")
        .hand(1, {"broth", "broth", "broth", "pancakes", "pancakes", "pancakes"});
    const Coaching advice = adviceAtTheEnd(scene, 2);
    CHECK(std::holds_alternative<Store>(advice.reason.move));
    CHECK(advice.ranking.front().chance == 1);
}

TEST_CASE("search ends even when a battle can be fought in a billion ways") {
    std::vector<Card> cards{base()[card("salmon")]};
    Card snow = base()[card("snowball")];
    snow.copies = 1;
    cards.insert(cards.end(), 30, snow);
    const Pack pack{cards, {Weather{}}};
    View view;
    view.table.players = 2;
    view.table.rounds = 1;
    view.table.weatherSoFar.push(WeatherId{});
    view.table.phase = Phase::Attack;
    view.table.defender = 1;
    view.table.cabins[1].add(CardId{}, Kind::Food);
    for (const CardId id : pack.cards(Kind::Special)) {
        view.hand.add(id);
        ++view.table.backs[0][Deck::Special];
    }
    CHECK_FALSE(findRefusal(pack, view.table, view.hand, choose(pack, view, Level::Hard, {})));
}

// It fails if the features change and the network is not trained again.
TEST_CASE("the network beats plain rules of thumb even at a glance") {
    const std::array players{benchmark::glance(), benchmark::ruleOfThumb()};
    CHECK(simulate(base(), {}, players, 100, {})->shareOfPlayer(0).low > 0.6);
}

} // namespace nevasca::test
