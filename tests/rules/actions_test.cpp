#include "support/catch.hpp"
#include "support/scenario.hpp"

using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("an Ally needs more Food than Allies in the cabin", "[actions]") {
    const std::string_view ally = GENERATE("hunter", "guardian", "cook");
    auto table = Scenario{}.hand(0, {ally, ally});
    CHECK(table.refusal(Summon{card(ally)}) == Refusal::NeedMoreFood);
    table.cabin(0, {"salmon"}).play(Summon{card(ally)});
    CHECK(table.inCabin(0, ally) == 1);
    CHECK(table.table().actionsLeft == 2);
    CHECK(table.all<Rolled>().empty());
    CHECK(table.refusal(Summon{card(ally)}) == Refusal::NeedMoreFood);
}

TEST_CASE("without room an Ally may replace a different one", "[actions][ruling]") {
    auto table = Scenario{}.hand(0, {"cook", "hunter"}).cabin(0, {"hunter", "fox"});
    CHECK(table.refusal(Replace{card("hunter"), card("hunter")}) == Refusal::SameAlly);
    CHECK(table.refusal(Replace{card("cook"), card("guardian")}) == Refusal::AllyNotInCabin);
    CHECK(table.refusal(Replace{card("cook"), card("fox")}) == Refusal::AllyNotInCabin);
    table.play(Replace{card("cook"), card("hunter")});
    CHECK(table.inCabin(0, "cook") == 1);
    CHECK(table.inCabin(0, "hunter") == 0);
    CHECK(table.discarded("hunter") == 1);
}

TEST_CASE("with room no Ally is replaced", "[actions]") {
    const auto table = Scenario{}.hand(0, {"cook"}).cabin(0, {"hunter", "broth", "broth"});
    CHECK(table.refusal(Replace{card("cook"), card("hunter")}) == Refusal::RoomForAlly);
}

TEST_CASE("three cards of one dish store one and discard two", "[actions]") {
    const std::string_view dish = GENERATE("salmon", "pancakes", "broth");
    auto table = Scenario{}.hand(0, {dish, dish, dish, dish}).play(Store{card(dish)});
    CHECK(table.food(0) == 1);
    CHECK(table.inHand(0, dish) == 1);
    CHECK(table.discarded(dish) == 2);
    CHECK(table.table().actionsLeft == 2);
    CHECK(table.all<Rolled>().empty());
}

TEST_CASE("each action takes only its own kind of card", "[actions]") {
    const auto table =
        Scenario{}.hand(0, {"salmon", "salmon", "broth", "fox", "fox", "fox", "cook"});
    CHECK(table.refusal(Store{card("salmon")}) == Refusal::NeedThreeOfADish);
    CHECK(table.refusal(Store{card("fox")}) == Refusal::NotFood);
    CHECK(table.refusal(Equip{card("cook")}) == Refusal::NotAnImprovement);
    CHECK(table.refusal(Summon{card("fox")}) == Refusal::NotAnAlly);
    CHECK(table.refusal(Play{card("fox")}) == Refusal::NotASpecial);
    CHECK(table.refusal(Equip{card("owl")}) == Refusal::NotInHand);
}

TEST_CASE("drawing a card is an action too", "[actions]") {
    const auto table = Scenario{}.play(Draw{Deck::Special});
    CHECK(table.state().hands[0].size() == 1);
    CHECK(table.table().actionsLeft == 2);
}

TEST_CASE("each card lends itself to the commands of its kind and effects", "[actions]") {
    using Commands = std::vector<Command>;
    const auto table = Scenario{3}.cabin(0, {"hunter", "fox"});
    const auto uses = [&](const char* id) { return usesOf(table.pack(), table.table(), card(id)); };
    CHECK(uses("fox") == Commands{Equip{card("fox")}});
    CHECK(uses("broth") == Commands{Equip{card("broth")}, Store{card("broth")}});
    CHECK(uses("cook") == Commands{Summon{card("cook")}, Replace{card("cook"), card("hunter")}});
    const CardId fury = card("rune_of_fury");
    CHECK(uses("rune_of_fury") == Commands{PlayOnSeat{fury, 1}, PlayOnSeat{fury, 2}});
    const CardId gift = card("beaver_gift");
    CHECK(uses("beaver_gift") == Commands{PlayOnDie{gift, 0}, PlayOnDie{gift, 1}});
    for (const char* id : {"snowball", "rune_of_protection", "breeze", "spirit_totem"}) {
        CHECK(uses(id) == Commands{Play{card(id)}});
    }
}

TEST_CASE("a pack's own Special lends itself to a command for each of its effects", "[actions]") {
    using Commands = std::vector<Command>;
    const CardId id{0};
    Card special;
    special.kind = Kind::Special;
    Commands expected{Play{id}};
    SECTION("none: it still has a command, to be refused") {}
    SECTION("a free attack with a bonus, which also serves in another attack") {
        special.freeAttack = true;
        special.attack = 1;
        expected = {PlayOnSeat{id, 1}, Play{id}};
    }
    SECTION("a free attack or a boost") {
        special.freeAttack = true;
        special.boost = 1;
        expected = {PlayOnSeat{id, 1}, Play{id}};
    }
    SECTION("a reroll or a defence") {
        special.rerolls = 1;
        special.defence = 1;
        expected = {PlayOnDie{id, 0}, PlayOnDie{id, 1}, Play{id}};
    }
    CHECK(usesOf(Pack{{special}, {}}, Scenario{}.table(), id) == expected);
}

TEST_CASE("a list of legal commands replaces what was in it", "[actions]") {
    const Scenario table = Scenario{}.actions(0);
    std::vector<Command> legal{GiveUp{}};
    listLegal(table.pack(), table.table(), {}, legal);
    CHECK(legal == std::vector<Command>{EndTurn{}});
}
