#include "support/catch.hpp"
#include "support/scenario.hpp"

using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("the first Improvement of a type needs 7", "[tests][ruling]") {
    const std::string_view id = GENERATE("owl", "guard_dog", "beaver", "eagle", "squirrels", "fox",
                                         "fireplace", "campfire", "salmon", "pancakes", "broth");
    CHECK(Scenario{}.hand(0, {id}).dice({3, 4}).play(Equip{card(id)}).inCabin(0, id) == 1);
    const auto failed = Scenario{}.hand(0, {id}).dice({3, 3}).play(Equip{card(id)});
    CHECK(failed.phase() == Phase::Test);
    CHECK(failed.inCabin(0, id) + failed.inHand(0, id) == 0);
}

TEST_CASE("difficulty rises to 12 with the cards of that type", "[tests][ruling]") {
    auto table = Scenario{}.cabin(0, {"salmon", "campfire"});
    const std::array animals{"owl", "fox", "beaver", "eagle", "owl", "fox", "owl"};
    const std::array expected{7, 8, 9, 10, 11, 12, 12};
    for (std::size_t count = 0; count < animals.size(); ++count) {
        CHECK(testDifficulty(table.pack(), table.table(), card("squirrels")) == expected[count]);
        table.cabin(0, {animals[count]});
    }
    CHECK(testDifficulty(table.pack(), table.table(), card("broth")) == 8);
}

TEST_CASE("each Ally helps only its own tests and copies add up", "[tests][ruling]") {
    const auto table =
        Scenario{}.cabin(0, {"hunter", "guardian", "guardian", "cook", "cook", "cook"});
    const auto bonus = [&](const char* id) {
        return testBonus(table.pack(), table.table(), card(id));
    };
    CHECK(bonus("eagle") == 1);
    CHECK(bonus("owl") == 2);
    CHECK(bonus("broth") == 3);
    CHECK(bonus("campfire") == 0);
}

TEST_CASE("giving up discards the card", "[tests]") {
    auto table = Scenario{}.hand(0, {"fox"}).dice({1, 1}).play(Equip{card("fox")});
    CHECK(table.refusal(EndTurn{}) == Refusal::TestUnderWay);
    table.play(GiveUp{});
    CHECK(table.discarded("fox") == 1);
    CHECK(table.phase() == Phase::Act);
}

TEST_CASE("Breeze adds 1 and Wind adds 2 even with no action left", "[tests]") {
    auto table = Scenario{}.hand(0, {"fox", "breeze", "lucky_wind"}).actions(1).dice({2, 2});
    CHECK(table.refusal(Play{card("breeze")}) == Refusal::WrongMoment);
    table.play(Equip{card("fox")}).play(Play{card("breeze")});
    CHECK(table.last<TestScored>().sum.total() == 5);
    CHECK(table.discarded("breeze") == 1);
    CHECK(table.refusal(Retry{}) == Refusal::NoActionsLeft);
    table.play(Play{card("lucky_wind")});
    CHECK(table.inCabin(0, "fox") == 1);
}

TEST_CASE("the Beaver's Gift rolls the chosen die again", "[tests]") {
    auto table =
        Scenario{}.hand(0, {"fox", "beaver_gift"}).dice({1, 2, 3}).play(Equip{card("fox")});
    CHECK(table.refusal(Play{card("beaver_gift")}) == Refusal::NeedsDie);
    CHECK(table.refusal(PlayOnDie{card("beaver_gift"), 2}) == Refusal::NoSuchDie);
    table.play(PlayOnDie{card("beaver_gift"), 0});
    CHECK(table.last<Rolled>().dice == Dice{3, 2});
    CHECK(table.refusal(Reroll{0}) == Refusal::NoSpareRoll);
}

TEST_CASE("the Big Gift's spare roll takes either die later in the test", "[tests][ruling]") {
    auto table = Scenario{}.hand(0, {"fox", "big_beaver_gift"}).cabin(0, {"campfire"});
    table.dice({1, 1, 2, 3, 1, 2})
        .play(Equip{card("fox")})
        .play(PlayOnDie{card("big_beaver_gift"), 0});
    table.play(FlipHeat{}).play(Reroll{1});
    CHECK(table.last<Rolled>().dice == Dice{3, 2});
    CHECK(table.refusal(Reroll{1}) == Refusal::NoSpareRoll);
}

TEST_CASE("the Totem waits for the roll and passes a failed test for an Animal only",
          "[tests][ruling]") {
    auto table = Scenario{}.hand(0, {"fox", "broth", "spirit_totem"}).dice({1, 1, 1, 1});
    CHECK(table.refusal(Play{card("spirit_totem")}) == Refusal::WrongMoment);
    table.play(Equip{card("broth")});
    CHECK(table.refusal(Play{card("spirit_totem")}) == Refusal::WrongImprovement);
    table.play(GiveUp{}).play(Equip{card("fox")}).play(Play{card("spirit_totem")});
    CHECK(table.inCabin(0, "fox") == 1);
}

TEST_CASE("Heat rolls both dice again in the same test so a Wind still counts", "[tests][ruling]") {
    const std::string_view heat = GENERATE("fireplace", "campfire");
    auto table = Scenario{}.hand(0, {"fox", "lucky_wind"}).cabin(0, {heat}).dice({1, 1, 2, 3});
    table.play(Equip{card("fox")}).play(Play{card("lucky_wind")}).play(FlipHeat{});
    CHECK(table.inCabin(0, "fox") == 1);
    CHECK(table.table().actionsLeft == 2);
}

TEST_CASE("new Heat works at once and flipped Heat counts until it turns back", "[tests]") {
    auto table = Scenario{}.hand(0, {"campfire", "fireplace"}).dice({6, 6, 1, 1, 3, 4});
    table.play(Equip{card("campfire")}).play(Equip{card("fireplace")}).play(FlipHeat{});
    CHECK(table.last<TestScored>().difficulty == 8);
    CHECK(table.refusal(FlipHeat{}) == Refusal::NoHeatReady);
    table.play(GiveUp{}).play(EndTurn{});
    CHECK(table.table().cabins[0].readyHeat() == 1);
}

TEST_CASE("a retry costs an action and loses boosts and the spare roll", "[tests][ruling]") {
    auto table = Scenario{}.hand(0, {"fox", "lucky_wind", "big_beaver_gift"}).dice({1, 1, 1, 3, 3});
    table.play(Equip{card("fox")})
        .play(Play{card("lucky_wind")})
        .play(PlayOnDie{card("big_beaver_gift"), 1});
    table.play(Retry{});
    CHECK(table.last<TestScored>().sum.total() == 6);
    CHECK(table.table().actionsLeft == 1);
    CHECK(table.refusal(Reroll{0}) == Refusal::NoSpareRoll);
}

TEST_CASE("a boost does not carry over to the next test", "[tests]") {
    auto table = Scenario{}.hand(0, {"fox", "broth", "breeze"}).dice({3, 3, 3, 3});
    table.play(Equip{card("fox")}).play(Play{card("breeze")}).play(Equip{card("broth")});
    CHECK(table.last<TestScored>().sum.total() == 6);
}
