#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <nevasca/rules/odds.hpp>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

Setup withHouse(const HouseRules& house, int players = 2, Mode mode = Mode::Classic) {
    Setup setup = seeded(players, 1);
    setup.mode = mode;
    setup.first = 0;
    setup.house = house;
    return setup;
}

/// Draws three of the next nine broths and stores them, so that each turn gains one Food.
void storeBroth(Game& game) {
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        REQUIRE_FALSE(game.apply(Draw{Deck::Food}));
    }
    REQUIRE_FALSE(game.apply(Store{card("broth")}));
    REQUIRE_FALSE(game.apply(EndTurn{}));
}

void idle(Game& game) {
    while (game.table().phase == Phase::Draw) {
        game.apply(game.legal().front());
    }
    REQUIRE_FALSE(game.apply(EndTurn{}));
}

/// `seat` of three has just ended its turn of round 3 with a third Food.
Game thirdFoodFor(Seat seat, const HouseRules& house) {
    Setup setup = withHouse(house, 3);
    setup.stack.cards[Deck::Food].assign(9, card("broth"));
    Game game = matchOf(setup).game;
    while (game.table().cabins[seat].food() < 3) {
        if (game.table().turn == seat) {
            storeBroth(game);
        } else {
            idle(game);
        }
    }
    return game;
}

} // namespace

TEST_CASE("house rules outside their range or their mode cannot start", "[house-rules]") {
    const auto bad = [](const HouseRules& house, Mode mode = Mode::Classic) {
        const Setup setup = withHouse(house, 2, mode);
        CHECK((findFault(base(), setup) == SetupFault::HouseRule) ==
              findBadHouseRule(setup).has_value());
        return findBadHouseRule(setup);
    };
    CHECK_FALSE(bad(everyHouseRule));
    CHECK_FALSE(bad({.foodToWin = 5, .openingHand = 6, .firstDifficulty = 8, .mostSpecials = 8}));
    CHECK(bad({.foodToWin = GENERATE(2, 6)}) == HouseRule::FoodToWin);
    CHECK(bad({.foodToWin = 4}, Mode::Greedy) == HouseRule::FoodToWin);
    CHECK(bad({.foodToWin = 4}, Mode::IceClock) == HouseRule::FoodToWin);
    CHECK(bad({.openingHand = -1}) == HouseRule::OpeningHand);
    CHECK(bad({.firstDifficulty = 9}) == HouseRule::FirstDifficulty);
    CHECK(bad({.mostSpecials = 1}) == HouseRule::MostSpecials);
    CHECK(bad({.fairFinish = true}, Mode::IceClock) == HouseRule::FairFinish);
    CHECK_FALSE(bad({.fairFinish = true}, Mode::Greedy));
    CHECK(bad({.help = {{4, 0}}}) == HouseRule::Help);
    CHECK(bad({.help = {{0, 0, 1}}}) == HouseRule::Help);
}

TEST_CASE("a house rule with its printed value is not on", "[house-rules]") {
    CHECK(isEmpty(rulesOn({.openingHand = 4, .firstDifficulty = 7})));
    CHECK(rulesOn({.openingHand = 0}) == IdSet{HouseRule::OpeningHand});
    CHECK(rulesOn(everyHouseRule).size() == std::ssize(allHouseRules));
}

TEST_CASE("less Food to win ends the game at once", "[house-rules]") {
    const Game game = thirdFoodFor(0, {.foodToWin = 3});
    REQUIRE(isOver(game));
    CHECK(resultOf(game.table()) == Result{{0}, Ending::ReachedTarget});
}

TEST_CASE("the opening hand has as many cards as the house says", "[house-rules]") {
    const int cards = GENERATE(0, 6);
    const Game game = matchOf(withHouse({.openingHand = cards}, 4)).game;
    CHECK(game.state().hands[3].size() == cards);
    CHECK(game.table().deckSizes[Deck::Cabin] == 51 - 4 * cards);
}

TEST_CASE("tests rise from the house's first difficulty and stop at 12", "[house-rules]") {
    auto table =
        Scenario{}.house({.firstDifficulty = 5}).hand(0, {"fox", "owl"}).dice({2, 3, 2, 3});
    CHECK(oddsOf(table.pack(), table.table(), Equip{card("fox")}) == Odds{30, 36});
    table.play(Equip{card("fox")}).play(Equip{card("owl")});
    CHECK(table.inCabin(0, "fox") == 1);
    CHECK(table.last<TestScored>().difficulty == 6);
    CHECK(table.phase() == Phase::Test);
    CHECK(difficulty(6, {.firstDifficulty = 5}) == 11);
    CHECK(difficulty(5, {.firstDifficulty = 8}) == 12);
}

TEST_CASE("a full hand of Specials closes that deck until one is played", "[house-rules]") {
    auto table = Scenario{}.house({.mostSpecials = 2}).hand(0, {"rune_of_fury", "breeze"});
    CHECK(table.refusal(Draw{Deck::Special}) == Refusal::TooManySpecials);
    CHECK_FALSE(table.refusal(Draw{Deck::Food}));
    table.cabin(1, {"salmon"}).play(PlayOnSeat{card("rune_of_fury"), 1}).play(Pass{});
    CHECK_FALSE(table.refusal(Draw{Deck::Special}));
}

TEST_CASE("draws are lost when only the closed Special deck has cards", "[house-rules]") {
    auto table = Scenario{3}.house({.mostSpecials = 2}).drain(Deck::Cabin).drain(Deck::Food);
    table.hand(1, {"breeze"}).play(EndTurn{}).play(Draw{Deck::Special});
    CHECK(table.last<DrawsLost>() == DrawsLost{1, 2});
    CHECK(table.phase() == Phase::Act);
}

TEST_CASE("a Fury that counts obeys and uses up the limit but costs no action", "[house-rules]") {
    const CardId fury = card("rune_of_fury");
    auto table = Scenario{4}
                     .house({.furyCounts = true})
                     .hand(0, {"rune_of_fury", "rune_of_fury", "rune_of_fury"});
    table.cabin(1, {"salmon", "salmon"}).cabin(2, {"broth", "broth"}).cabin(3, {"broth", "broth"});
    table.play(PlayOnSeat{fury, 1}).play(Pass{}).play(PlayOnSeat{fury, 2}).play(Pass{});
    CHECK(table.table().actionsLeft == actionsPerTurn);
    CHECK(table.refusal(Attack{1}) == Refusal::AlreadyAttacked);
    CHECK(table.refusal(PlayOnSeat{fury, 2}) == Refusal::AlreadyAttacked);
    table.play(Attack{3}).play(Pass{});
    CHECK(table.refusal(PlayOnSeat{fury, 3}) == Refusal::AlreadyAttacked);
}

TEST_CASE("the last Food is safe even from the Fury", "[house-rules]") {
    auto table =
        Scenario{3}.house({.lastFoodSafe = true}).hand(0, {"rune_of_fury"}).cabin(1, {"salmon"});
    CHECK(table.refusal(Attack{1}) == Refusal::LastFoodSafe);
    CHECK(table.refusal(PlayOnSeat{card("rune_of_fury"), 1}) == Refusal::LastFoodSafe);
    CHECK(table.refusal(Attack{2}) == Refusal::NothingToSteal);
    CHECK_FALSE(table.cabin(1, {"broth"}).refusal(Attack{1}));
}

TEST_CASE("a fair finish plays the round out", "[house-rules]") {
    const Seat seat = GENERATE(0, 1, 2);
    Game game = thirdFoodFor(seat, {.foodToWin = 3, .fairFinish = true});
    for (Seat later = seat + 1; later < 3; ++later) {
        REQUIRE(game.table().turn == later);
        idle(game);
    }
    REQUIRE(isOver(game));
    CHECK(game.table().round() == 3);
    CHECK(resultOf(game.table()) == Result{{seat}, Ending::MostFood});
}

TEST_CASE("after a fair finish a later player can still take the game", "[house-rules]") {
    auto table = Scenario{}.house({.fairFinish = true});
    table.cabin(0, {"salmon", "salmon", "salmon", "salmon", "salmon", "salmon"});
    table.cabin(1, {"broth", "broth", "broth", "broth", "broth", "broth", "fox"})
        .skipTurn()
        .skipTurn();
    CHECK(table.last<GameEnded>().result == Result{{1}, Ending::MostImprovements});
}

TEST_CASE("help adds to one seat's tests and defence in any weather and is itemised",
          "[house-rules]") {
    const auto helped = [](const Sum& sum) {
        const auto help = std::ranges::find_if(sum.bonuses, &Bonus::isHelp);
        return help != sum.bonuses.end() && !help->cancelled ? help->amount : 0;
    };
    auto table =
        Scenario{}.house({.help = {{2, 3}}}).weather(GENERATE("open_doors", "alone_in_the_snow"));
    table.hand(0, {"fireplace"}).cabin(1, {"salmon"}).dice({2, 3, 4, 4, 2, 3});
    table.play(Equip{card("fireplace")}).play(Attack{1});
    CHECK(helped(table.last<TestScored>().sum) == 2);
    CHECK(table.inCabin(0, "fireplace") == 1);
    CHECK(helped(table.last<BattleFought>().attack) == 0);
    CHECK(helped(table.last<BattleFought>().defence) == 3);
    CHECK(table.food(1) == 1);
}

TEST_CASE("help for an empty seat is dropped when the rules are fitted to a game",
          "[house-rules]") {
    const HouseRules fitted = fittedTo(Mode::Classic, 2, {.help = {{1, 2, 1, 2}}});
    CHECK(fitted.help.values == std::array{1, 2, 0, 0});
}
