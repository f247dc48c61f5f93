#include "support/catch.hpp"
#include "support/scenario.hpp"

using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("a tied battle leaves the Food with the defender", "[battles]") {
    auto table = Scenario{}.cabin(0, {"fox"}).cabin(1, {"salmon"}).dice({3, 3, 4, 3});
    table.play(Attack{1});
    CHECK(table.food(1) == 1);
    CHECK_FALSE(table.last<BattleFought>().stolen);
}

TEST_CASE("a higher attack takes the Food gained last and losing Food never costs an Ally",
          "[battles][ruling]") {
    auto table = Scenario{}.cabin(1, {"broth", "salmon", "pancakes", "cook", "cook", "cook"});
    table.dice({4, 4, 4, 3}).play(Attack{1});
    CHECK(table.inCabin(0, "pancakes") == 1);
    CHECK(table.food(1) == 2);
    CHECK(table.inCabin(1, "cook") == 3);
    CHECK(table.table().actionsLeft == 2);
    CHECK(table.all<Rolled>() == std::vector<Rolled>{{0, {4, 4}, {}}, {1, {4, 3}, {}}});
}

TEST_CASE("each Animal the Hunter and the Guardian add 1 to their own side of a battle",
          "[battles][ruling]") {
    const std::string_view attacker = GENERATE("eagle", "squirrels", "fox", "hunter");
    const std::string_view defender = GENERATE("owl", "guard_dog", "beaver", "guardian");
    auto table = Scenario{}.cabin(0, {attacker, attacker, defender, "cook"});
    table.cabin(1, {attacker, defender, "salmon"}).dice({1, 1, 1, 1}).play(Attack{1});
    CHECK(table.last<BattleFought>().attack.total() == 4);
    CHECK(table.last<BattleFought>().defence.total() == 3);
}

TEST_CASE("only a neighbour with Food can be attacked and only once a turn", "[battles][ruling]") {
    auto table = Scenario{4}.cabin(1, {"salmon", "salmon"}).cabin(2, {"broth"});
    CHECK(table.refusal(Attack{0}) == Refusal::OwnCabin);
    CHECK(table.refusal(Attack{2}) == Refusal::NotANeighbour);
    CHECK(table.refusal(Attack{3}) == Refusal::NothingToSteal);
    CHECK(table.refusal(Attack{4}) == Refusal::NoSuchSeat);
    table.cabin(3, {"broth"}).play(Attack{1});
    CHECK(table.refusal(Attack{1}) == Refusal::AlreadyAttacked);
    CHECK_FALSE(table.refusal(Attack{3}));
}

TEST_CASE("with two players there is one attack a turn", "[battles]") {
    auto table = Scenario{}.cabin(1, {"salmon", "salmon"}).play(Attack{1});
    CHECK(table.refusal(Attack{1}) == Refusal::AlreadyAttacked);
}

TEST_CASE("Snowballs come first and then Runes and all of them add up", "[battles][ruling]") {
    auto table = Scenario{}.hand(0, {"snowball", "snowball", "rune_of_protection"});
    table.hand(1, {"rune_of_protection", "rune_of_protection", "snowball"}).cabin(1, {"salmon"});
    table.dice({1, 1, 1, 1}).play(Attack{1});
    CHECK(table.refusal(Play{card("rune_of_protection")}) == Refusal::WrongMoment);
    table.play(Play{card("snowball")}).play(Play{card("snowball")}).play(Pass{});
    CHECK(table.table().toAct() == 1);
    CHECK(table.table().turn == 0);
    CHECK(table.refusal(Play{card("snowball")}) == Refusal::WrongMoment);
    table.play(Play{card("rune_of_protection")})
        .play(Play{card("rune_of_protection")})
        .play(Pass{});
    CHECK(table.last<BattleFought>().attack.total() == 4);
    CHECK(table.last<BattleFought>().defence.total() == 10);
    CHECK(attackBonus(table.pack(), table.table(), 0) == 0);
    CHECK(defenceBonus(table.pack(), table.table(), 1) == 0);
}

TEST_CASE("a side is asked exactly while it holds any Special", "[battles]") {
    auto table = Scenario{}.cabin(1, {"salmon"});
    SECTION("a useless one counts") {
        CHECK(table.hand(1, {"breeze"}).play(Attack{1}).phase() == Phase::Defend);
    }
    SECTION("other backs do not") {
        CHECK(table.hand(0, {"fox"}).hand(1, {"broth"}).play(Attack{1}).phase() == Phase::Act);
    }
    SECTION("the last one ends the asking") {
        CHECK(table.hand(0, {"snowball"}).play(Attack{1}).phase() == Phase::Attack);
        CHECK(table.play(Play{card("snowball")}).phase() == Phase::Act);
    }
}

TEST_CASE("the Rune of Fury reaches anyone with Food and costs no action", "[battles]") {
    auto table = Scenario{4}.hand(0, {"rune_of_fury"}).cabin(2, {"salmon"}).actions(0);
    CHECK(table.refusal(PlayOnSeat{card("rune_of_fury"), 1}) == Refusal::NothingToSteal);
    CHECK(table.refusal(Play{card("rune_of_fury")}) == Refusal::NeedsTarget);
    table.dice({6, 6, 1, 1}).play(PlayOnSeat{card("rune_of_fury"), 2});
    CHECK(table.food(0) == 1);
    CHECK(table.discarded("rune_of_fury") == 1);
}

TEST_CASE("the Rune of Fury neither obeys nor uses up the limit of one attack",
          "[battles][ruling]") {
    const PlayOnSeat fury{card("rune_of_fury"), 1};
    auto table = Scenario{}.hand(0, {"rune_of_fury", "rune_of_fury"});
    table.cabin(1, {"salmon", "salmon", "salmon"});
    table.play(fury);
    CHECK(table.refusal(fury) == Refusal::BattleUnderWay);
    table.play(Pass{}).play(Attack{1}).play(Pass{}).play(fury);
    CHECK(table.all<BattleFought>().size() == 3);
}

TEST_CASE("stolen Food raises the thief's next difficulty", "[battles]") {
    auto table = Scenario{}.cabin(1, {"salmon"}).dice({6, 6, 1, 1}).play(Attack{1});
    CHECK(testDifficulty(table.pack(), table.table(), card("broth")) == 8);
}

TEST_CASE("Specials count only for the side and the roll that they were played in", "[battles]") {
    auto table = Scenario{3}.hand(0, {"snowball", "breeze"}).cabin(1, {"salmon"});
    table.hand(1, {"rune_of_protection", "breeze"}).play(Attack{1});
    table.play(Play{card("snowball")}).play(Pass{}).play(Play{card("rune_of_protection")});
    CHECK(attackBonus(table.pack(), table.table(), 0) == 1);
    CHECK(attackBonus(table.pack(), table.table(), 1) == 0);
    CHECK(defenceBonus(table.pack(), table.table(), 1) == 4);
    CHECK(defenceBonus(table.pack(), table.table(), 2) == 0);
}

TEST_CASE("a lost battle costs the action and changes nothing else", "[battles]") {
    auto table = Scenario{}.cabin(1, {"salmon"}).dice({1, 1, 6, 6});
    Table expected = table.table();
    --expected.actionsLeft;
    expected.attacked.insert(1);
    CHECK(table.play(Attack{1}).table() == expected);
}
