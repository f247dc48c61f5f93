#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

Events announcedBy(Scenario& table, const Command& command) {
    const auto before = std::ssize(table.events());
    table.play(command);
    return {table.events().begin() + before, table.events().end()};
}

TestScored foxScores(Dice dice, Bonuses bonuses = {}) {
    return {0, card("fox"), Sum{dice, std::move(bonuses)}, 7};
}

} // namespace

TEST_CASE("a game opens with the deal and the first player and the weather", "[events]") {
    Setup setup = seeded(2, 1);
    setup.house.openingHand = 1;
    setup.stack.cards[Deck::Cabin] = {card("fox"), card("owl")};
    setup.stack.weather = {weather("cold_day")};
    setup.stack.dice = {1, 2, 3, 4};
    CHECK(matchOf(setup).game.log(0) ==
          Events{Drew{0, Deck::Cabin, DrawReason::OpeningHand, card("fox")},
                 Drew{1, Deck::Cabin, DrawReason::OpeningHand, {}}, Rolled{0, {1, 2}, {}},
                 Rolled{1, {3, 4}, {}}, FirstChosen{1}, RoundStarted{1, weather("cold_day")},
                 TurnStarted{1}});
}

TEST_CASE("actions without dice each announce what they did", "[events]") {
    auto table = Scenario{}.hand(0, {"broth", "broth", "broth", "cook", "hunter"});
    CHECK(announcedBy(table, Store{card("broth")}) == Events{Stored{0, card("broth")}});
    CHECK(announcedBy(table, Summon{card("cook")}) == Events{Summoned{0, card("cook"), {}}});
    CHECK(announcedBy(table, Replace{card("hunter"), card("cook")}) ==
          Events{Summoned{0, card("hunter"), card("cook")}});
    table.drain(Deck::Food).actions(1);
    CHECK(
        announcedBy(table, Draw{Deck::Food}) ==
        Events{Reshuffled{Deck::Food, 2}, Drew{0, Deck::Food, DrawReason::Action, card("broth")}});
}

TEST_CASE("a test announces each roll and each thing that is spent on it", "[events]") {
    const CardId fox = card("fox");
    const CardId gift = card("big_beaver_gift");
    auto table = Scenario{}.hand(0, {"fox", "big_beaver_gift", "breeze"}).cabin(0, {"campfire"});
    table.dice({1, 1, 1, 2, 2, 3, 3, 3});
    CHECK(announcedBy(table, Equip{fox}) ==
          Events{TestStarted{0, fox, 7}, Rolled{0, {1, 1}, {}}, foxScores({1, 1})});
    CHECK(announcedBy(table, FlipHeat{}) ==
          Events{HeatFlipped{0}, Rolled{0, {1, 2}, {}}, foxScores({1, 2})});
    CHECK(announcedBy(table, PlayOnDie{gift, 0}) ==
          Events{SpecialPlayed{0, gift}, Rolled{0, {2, 2}, 0}, foxScores({2, 2})});
    CHECK(announcedBy(table, Reroll{1}) ==
          Events{SpareRollUsed{0}, Rolled{0, {2, 3}, 1}, foxScores({2, 3})});
    CHECK(announcedBy(table, Retry{}) ==
          Events{Retried{0}, Rolled{0, {3, 3}, {}}, foxScores({3, 3})});
    SECTION("and its success") {
        CHECK(announcedBy(table, Play{card("breeze")}) ==
              Events{SpecialPlayed{0, card("breeze")}, foxScores({3, 3}, {{card("breeze"), 1}}),
                     Equipped{0, fox}});
    }
    SECTION("or its end") { CHECK(announcedBy(table, GiveUp{}) == Events{GaveUp{0, fox}}); }
}

TEST_CASE("a battle announces each side's Specials and then both rolls", "[events]") {
    const CardId fury = card("rune_of_fury");
    const CardId rune = card("rune_of_protection");
    auto table = Scenario{}.hand(0, {"rune_of_fury", "breeze"}).hand(1, {"rune_of_protection"});
    table.cabin(1, {"salmon"}).dice({6, 6, 1, 2});
    CHECK(announcedBy(table, PlayOnSeat{fury, 1}) ==
          Events{SpecialPlayed{0, fury}, BattleStarted{0, 1}});
    CHECK(announcedBy(table, Pass{}) == Events{Passed{0}});
    CHECK(announcedBy(table, Play{rune}) ==
          Events{SpecialPlayed{1, rune}, Rolled{0, {6, 6}, {}}, Rolled{1, {1, 2}, {}},
                 BattleFought{0, 1, Sum{{6, 6}, {}}, Sum{{1, 2}, {{rune, 4}}}, card("salmon")}});
}

TEST_CASE("the end of a turn announces the Heat that comes back and what follows", "[events]") {
    auto table = Scenario{}.hand(0, {"fox"}).cabin(0, {"campfire"}).dice({1, 1, 6, 6});
    table.play(Equip{card("fox")}).play(FlipHeat{});
    CHECK(announcedBy(table, EndTurn{}) == Events{TurnEnded{0, 1}, TurnStarted{1}});
    table.skipTurn();
    CHECK(table.events().back() == Event{GameEnded{{{0}, Ending::MostImprovements}}});
    CHECK(table.table().actionsLeft == 0);
}
