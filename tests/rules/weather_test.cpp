#include "support/catch.hpp"
#include "support/scenario.hpp"

using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("on A Cold Day Heat can be equipped but not flipped", "[weather]") {
    auto table = Scenario{}.weather("cold_day").hand(0, {"campfire", "fox"}).dice({6, 6, 1, 1});
    table.play(Equip{card("campfire")}).play(Equip{card("fox")});
    CHECK(table.table().cabins[0].readyHeat() == 1);
    CHECK(table.refusal(FlipHeat{}) == Refusal::WeatherForbidsHeat);
}

TEST_CASE("Open Doors cancels defence from Animals and Allies but not from the Rune", "[weather]") {
    auto table = Scenario{}.weather("open_doors").cabin(0, {"fox", "guardian"});
    table.cabin(1, {"owl", "guardian", "salmon"}).hand(1, {"rune_of_protection"});
    table.dice({1, 1, 1, 1}).play(Attack{1}).play(Play{card("rune_of_protection")});
    CHECK(table.last<BattleFought>().attack.total() == 3);
    CHECK(table.last<BattleFought>().defence.total() == 6);
    CHECK(table.last<BattleFought>().defence.bonuses ==
          Bonuses{{card("owl"), 1, true},
                  {card("guardian"), 1, true},
                  {card("rune_of_protection"), 4, false}});
    CHECK(testBonus(table.pack(), table.table(), card("owl")) == 1);
}

TEST_CASE("White Curtain stops every attack", "[weather]") {
    auto table = Scenario{}.weather("white_curtain").hand(0, {"rune_of_fury"}).cabin(1, {"salmon"});
    CHECK(table.refusal(Attack{1}) == Refusal::WeatherForbidsAttacks);
    CHECK(table.refusal(PlayOnSeat{card("rune_of_fury"), 1}) == Refusal::WeatherForbidsAttacks);
}

TEST_CASE("Alone in the Snow lets Allies come but give nothing", "[weather]") {
    auto table = Scenario{}.weather("alone_in_the_snow").hand(0, {"cook"});
    table.cabin(0, {"hunter", "guardian", "fox", "broth", "broth", "broth"})
        .play(Summon{card("cook")});
    CHECK(attackBonus(table.pack(), table.table(), 0) == 1);
    CHECK(defenceBonus(table.pack(), table.table(), 0) == 0);
    CHECK(testBonuses(table.pack(), table.table(), card("broth")) ==
          Bonuses{{card("cook"), 1, true}});
}

TEST_CASE("Nothing Special lets Specials be drawn but not played or asked for", "[weather]") {
    auto table = Scenario{}.weather("nothing_special").hand(0, {"rune_of_fury", "breeze", "fox"});
    table.hand(1, {"rune_of_protection"}).cabin(1, {"salmon"}).play(Draw{Deck::Special});
    CHECK(table.refusal(PlayOnSeat{card("rune_of_fury"), 1}) == Refusal::WeatherForbidsSpecials);
    CHECK(table.play(Attack{1}).phase() == Phase::Act);
    table.dice({3, 3}).play(Equip{card("fox")});
    CHECK(table.refusal(Play{card("breeze")}) == Refusal::WeatherForbidsSpecials);
}

TEST_CASE("Cutting Wind adds 1 to every attack", "[weather]") {
    auto table = Scenario{}.weather("cutting_wind").cabin(1, {"salmon"}).dice({3, 3, 3, 3});
    CHECK(table.play(Attack{1}).food(0) == 1);
    CHECK(table.last<BattleFought>().attack.bonuses ==
          Bonuses{{weather("cutting_wind"), 1, false}});
}

TEST_CASE("Watchful Neighbours adds 1 to every defence", "[weather]") {
    auto table = Scenario{}.weather("watchful_neighbours").cabin(1, {"salmon"}).dice({3, 4, 3, 3});
    CHECK(table.play(Attack{1}).food(0) == 0);
    CHECK(table.last<BattleFought>().defence.total() == 7);
}

TEST_CASE("Lost Traveller adds 1 to the total of a test and not to each die", "[weather][ruling]") {
    auto table = Scenario{}.weather("lost_traveller").hand(0, {"fox"}).dice({2, 3, 3, 3});
    CHECK(table.play(Equip{card("fox")}).phase() == Phase::Test);
    CHECK(table.play(Retry{}).inCabin(0, "fox") == 1);
}
