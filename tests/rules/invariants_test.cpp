#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <functional>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

struct Damage {
    const char* what;
    const char* invariant;
    std::function<void(Table&)> apply;
};

void checkEach(const Scenario& sound, std::initializer_list<Damage> damages) {
    REQUIRE(brokenInvariant(sound.pack(), sound.state()) == std::nullopt);
    for (const Damage& damage : damages) {
        INFO(damage.what);
        State state = sound.state();
        damage.apply(state.table);
        CHECK(std::string{brokenInvariant(sound.pack(), state).value_or("none")} ==
              damage.invariant);
    }
}

} // namespace

TEST_CASE("an impossible position between actions names the invariant that it breaks",
          "[invariants]") {
    checkEach(
        Scenario{}.hand(0, {"fox"}).discards({"breeze"}),
        {{"five players", "seats", [](Table& table) { table.players = 5; }},
         {"nobody is first", "seats", [](Table& table) { table.first = 2; }},
         {"nobody's turn", "seats", [](Table& table) { table.turn = 2; }},
         {"nobody defends", "seats", [](Table& table) { table.defender = 2; }},
         {"nine rounds", "round", [](Table& table) { table.rounds = 9; }},
         {"beyond the last round", "round", [](Table& table) { table.rounds = 7; }},
         {"a weather twice", "round",
          [](Table& table) {
              table.weatherSoFar.pop();
              table.weatherSoFar.push(table.weather());
          }},
         {"a draw left", "turn", [](Table& table) { table.drawsLeft = 1; }},
         {"four actions", "turn", [](Table& table) { table.actionsLeft = 4; }},
         {"dice with no test", "test", [](Table& table) { table.test.dice = {1, 1}; }},
         {"a Special in play", "specials_in_play",
          [](Table& table) { table.ownSpecials.add(card("breeze")); }},
         {"a card too many", "card_count",
          [](Table& table) { table.discards.add(card("breeze")); }},
         {"a back too many", "public_counts", [](Table& table) { ++table.backs[1][Deck::Food]; }},
         {"a deck too large", "public_counts", [](Table& table) { ++table.deckSizes[Deck::Food]; }},
         {"no top discard", "public_counts", [](Table& table) { table.topDiscards = {}; }},
         {"Heat that is not there", "cabins", [](Table& table) { table.cabins[1].flipHeat(); }}});
}

TEST_CASE("so does one in the opening draws", "[invariants]") {
    checkEach(Scenario{}.drain(Deck::Cabin).drain(Deck::Food).play(EndTurn{}),
              {{"no draw left", "turn", [](Table& table) { table.drawsLeft = 0; }},
               {"an action spent", "turn", [](Table& table) { table.actionsLeft = 2; }},
               {"no deck to choose", "turn", [](Table& table) { table.house.mostSpecials = 0; }}});
}

TEST_CASE("so does one in a test", "[invariants]") {
    checkEach(Scenario{}
                  .hand(0, {"fox"})
                  .discards({"breeze", "owl"})
                  .dice({1, 1})
                  .play(Equip{card("fox")}),
              {{"no such card", "test", [](Table& table) { table.test.card = CardId{60}; }},
               {"an Ally", "test", [](Table& table) { table.test.card = card("cook"); }},
               {"a 0", "test", [](Table& table) { table.test.dice[0] = 0; }},
               {"a 7", "test", [](Table& table) { table.test.dice[1] = 7; }},
               {"a roll owed", "test", [](Table& table) { table.test.spareRolls = -1; }},
               {"an Animal played", "specials_in_play",
                [](Table& table) { table.ownSpecials.add(card("owl")); }},
               {"one Breeze played twice", "specials_in_play", [](Table& table) {
                    table.ownSpecials.add(card("breeze"));
                    table.defenderSpecials.add(card("breeze"));
                }}});
}

TEST_CASE("so does one in a battle", "[invariants]") {
    checkEach(
        Scenario{3}.hand(0, {"breeze"}).cabin(0, {"broth"}).cabin(1, {"broth"}).play(Attack{1}),
        {{"against oneself", "battle", [](Table& table) { table.defender = 0; }},
         {"for no Food", "battle", [](Table& table) { table.defender = 2; }}});
}

TEST_CASE("the cabins hold no more cards than actions have been spent", "[invariants]") {
    const auto verdictWith = [](int cards, bool isInTest) {
        auto table = Scenario{}.play(EndTurn{});
        State state = table.state();
        state.table.weatherSoFar = {};
        state.table.weatherSoFar.push(weather("cold_day"));
        state.table.weatherSoFar.push(weather("open_doors"));
        state.table.phase = isInTest ? Phase::Test : Phase::Act;
        state.table.drawsLeft = 0;
        state.table.actionsLeft = 2; // so this is the tenth action of the game
        for (int index = 0; index < cards; ++index) {
            const CardId dish = card(index < 9 ? "broth" : "salmon");
            state.decks.remove(dish);
            --state.table.deckSizes[Deck::Food];
            if (isInTest && index == 0) {
                state.table.test = {dish, {1, 1}};
            } else {
                state.table.cabins[index % 2].add(dish, Kind::Food);
            }
        }
        return std::string{brokenInvariant(table.pack(), state).value_or("none")};
    };
    const bool isInTest = GENERATE(false, true);
    CHECK(verdictWith(10, isInTest) == "none");
    CHECK(verdictWith(11, isInTest) == "cabins");
}

TEST_CASE("a record of an impossible game is refused", "[invariants][history]") {
    Record record = matchOf(seeded(2, 1)).game.record();
    SECTION("its set-up") { record.setup.first = 3; }
    SECTION("its position") { record.state.table.turn = 3; }
    SECTION("two tables") { record.setup.players = 3; }
    CHECK_THROWS_AS(Game(nevasca::io::basePack()->rules, record), std::invalid_argument);
}
