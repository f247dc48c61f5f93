#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("a turn opens with three draws that cost no action", "[round]") {
    auto table = Scenario{}.hand(1, {"fox"}).play(EndTurn{});
    CHECK(table.refusal(Equip{card("fox")}) == Refusal::DrawFirst);
    CHECK(table.refusal(EndTurn{}) == Refusal::DrawFirst);
    table.play(Draw{Deck::Food}).play(Draw{Deck::Special});
    CHECK(table.table().drawsLeft == 1);
    table.play(Draw{Deck::Food});
    CHECK(table.phase() == Phase::Act);
    CHECK(table.table().actionsLeft == 3);
    CHECK(table.table().backs[1][Deck::Food] == 2);
}

TEST_CASE("a turn does not end by itself after the third action", "[round]") {
    auto table = Scenario{}.play(Draw{Deck::Food}).play(Draw{Deck::Food}).play(Draw{Deck::Cabin});
    CHECK(table.table().turn == 0);
    CHECK(table.refusal(Draw{Deck::Food}) == Refusal::NoActionsLeft);
    CHECK_FALSE(table.refusal(EndTurn{}));
}

TEST_CASE("a draw from an empty deck shuffles its discards first", "[round]") {
    auto table = Scenario{}.discards({"broth", "broth", "fox"}).drain(Deck::Food);
    table.play(Draw{Deck::Food});
    CHECK(table.inHand(0, "broth") == 1);
    CHECK(table.table().deckSizes[Deck::Food] == 1);
    CHECK(table.discarded("broth") == 0);
    CHECK(table.discarded("fox") == 1);
}

TEST_CASE("a deck with no cards and no discards cannot be chosen", "[round]") {
    CHECK(Scenario{}.drain(Deck::Food).refusal(Draw{Deck::Food}) == Refusal::DeckExhausted);
}

TEST_CASE("with all three decks exhausted the remaining draws are lost", "[round]") {
    const int left = GENERATE(0, 1, 2);
    auto table = Scenario{}.drain(Deck::Cabin).drain(Deck::Special).drain(Deck::Food, left);
    table.play(EndTurn{});
    for (int draw = 0; draw < left; ++draw) {
        table.play(Draw{Deck::Food});
    }
    CHECK(table.phase() == Phase::Act);
    CHECK(table.last<DrawsLost>().draws == 3 - left);
}

TEST_CASE("no draw is lost when the third takes the very last card", "[round]") {
    auto table = Scenario{}.drain(Deck::Cabin).drain(Deck::Special).drain(Deck::Food, 3);
    table.play(EndTurn{}).play(Draw{Deck::Food}).play(Draw{Deck::Food}).play(Draw{Deck::Food});
    CHECK(isEmpty(table.all<DrawsLost>()));
}

TEST_CASE("six Food wins only when its owner ends their own turn", "[winning]") {
    auto table = Scenario{3}.cabin(1, {"salmon", "salmon", "salmon", "broth", "broth", "broth"});
    table.play(EndTurn{});
    CHECK(table.phase() == Phase::Draw);
    table.skipTurn();
    CHECK(table.last<GameEnded>().result == Result{{1}, Ending::ReachedTarget});
    CHECK(table.refusal(EndTurn{}) == Refusal::GameOver);
}

TEST_CASE("Greedy needs seven Food and Ice Clock has no target", "[winning]") {
    const Ids six{"salmon", "salmon", "salmon", "broth", "broth", "broth"};
    CHECK(Scenario{2, Mode::Greedy}.cabin(0, six).play(EndTurn{}).phase() == Phase::Draw);
    CHECK(Scenario{2, Mode::Greedy}.cabin(0, six).cabin(0, {"broth"}).play(EndTurn{}).phase() ==
          Phase::Over);
    CHECK(Scenario{2, Mode::IceClock}.cabin(0, six).cabin(0, six).play(EndTurn{}).phase() ==
          Phase::Draw);
}

TEST_CASE(
    "after the last round most Food wins then most Improvements without Allies then it is shared",
    "[winning][ruling]") {
    auto table = Scenario{3}.cabin(0, {"salmon", "fox"}).cabin(1, {"broth"});
    table.cabin(2, {"owl", "owl", "owl", "owl"});
    Result expected;
    SECTION("Food") {
        table.cabin(1, {"broth"});
        expected = {{1}, Ending::MostFood};
    }
    SECTION("Improvements among those tied") {
        table.cabin(1, {"campfire", "eagle"});
        expected = {{1}, Ending::MostImprovements};
    }
    SECTION("Allies are no Improvements") {
        table.cabin(1, {"cook", "hunter"});
        expected = {{0}, Ending::MostImprovements};
    }
    SECTION("a shared win") {
        table.cabin(1, {"fireplace"});
        expected = {{0, 1}, Ending::Shared};
    }
    table.skipTurn().skipTurn().skipTurn();
    CHECK(table.last<GameEnded>().result == expected);
    CHECK(table.table().round() == 8);
}

TEST_CASE("each card drawn is seen before the next deck is chosen", "[round][ruling]") {
    auto table = Scenario{}.play(EndTurn{}).play(Draw{Deck::Food});
    CHECK(table.state().view(1).hand.size() == 1);
    CHECK(table.refusal(Draw{Deck::Special}) == std::nullopt);
}

TEST_CASE("a hand can be any size and no card leaves it at will", "[round]") {
    auto table = Scenario{}.drain(Deck::Cabin).play(EndTurn{});
    CHECK(table.skipTurn().state().hands[1].size() == 51 + drawsPerTurn);
}

TEST_CASE("a new turn may attack the same neighbour again", "[round][battles]") {
    Setup setup = seeded(2, 1);
    setup.first = 0;
    setup.stack.cards[Deck::Food].assign(3, card("broth"));
    setup.stack.weather = {weather("cutting_wind"), weather("lost_traveller")};
    setup.stack.dice = {1, 1, 6, 6};
    Game game = matchOf(setup).game;
    const auto drawThen = [&](Deck deck, std::initializer_list<Command> commands) {
        for (int draw = 0; draw < drawsPerTurn; ++draw) {
            game.apply(Draw{deck});
        }
        for (const Command& command : commands) {
            REQUIRE(game.apply(command) == std::nullopt);
        }
    };
    drawThen(Deck::Food, {Store{card("broth")}, EndTurn{}});
    drawThen(Deck::Cabin, {Attack{0}, EndTurn{}});
    drawThen(Deck::Cabin, {EndTurn{}});
    drawThen(Deck::Cabin, {Attack{0}});
}

TEST_CASE("the unseen cards are those in the decks and in other hands", "[round]") {
    auto table = Scenario{}.hand(0, {"fox", "owl"}).hand(1, {"fox"}).cabin(1, {"fox", "owl"});
    table.discards({"owl"}).dice({1, 1}).play(Equip{card("fox")});
    const Pile unseen = unseenCards(table.pack(), table.table(), table.state().hands[0]);
    CHECK(unseen.count(card("fox")) == 2);
    CHECK(unseen.count(card("owl")) == 2);
    CHECK(unseen.size() == 105);
}

TEST_CASE("five Food is one from winning unless the game ends another way", "[winning]") {
    const Ids five{"salmon", "salmon", "salmon", "broth", "broth"};
    CHECK(isOneFromWinning(Scenario{}.cabin(1, five).table(), 1));
    CHECK_FALSE(isOneFromWinning(Scenario{}.cabin(1, five).table(), 0));
    CHECK_FALSE(isOneFromWinning(Scenario{}.cabin(1, five).house({.fairFinish = true}).table(), 1));
    CHECK_FALSE(isOneFromWinning(Scenario{}.cabin(1, five).skipTurn().skipTurn().table(), 1));
}
