#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <map>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

Game gameOf(const Setup& setup) { return Game{nevasca::io::basePack()->rules, setup}; }

} // namespace

TEST_CASE("the box holds 51 cabin cards and 28 Food and 31 Specials") {
    const std::map<std::string, int> copies{
        {"owl", 5},          {"guard_dog", 5},   {"beaver", 5},
        {"eagle", 4},        {"squirrels", 4},   {"fox", 4},
        {"fireplace", 6},    {"campfire", 6},    {"hunter", 4},
        {"guardian", 4},     {"cook", 4},        {"salmon", 10},
        {"pancakes", 9},     {"broth", 9},       {"rune_of_protection", 5},
        {"rune_of_fury", 5}, {"snowball", 6},    {"breeze", 3},
        {"lucky_wind", 3},   {"beaver_gift", 3}, {"big_beaver_gift", 3},
        {"spirit_totem", 3}};
    for (const auto& [id, count] : copies) {
        CHECK(base().box().count(card(id)) == count);
    }
    CHECK(base().box().count(base().cards(Deck::Cabin)) == 51);
    CHECK(base().box().count(base().cards(Deck::Food)) == 28);
    CHECK(base().box().count(base().cards(Deck::Special)) == 31);
    CHECK(base().weather().size() == 8);
}

TEST_CASE("the generator gives the published answers of SplitMix64") {
    Random random{1234567};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("dice and draws are even") {
    constexpr int trials = 56'000;
    Chance chance{5};
    std::map<int, int> faces;
    std::map<CardId, int> dishes;
    for (int trial = 0; trial < trials; ++trial) {
        ++faces[chance.rollDie()];
        ++dishes[chance.pickCard(Deck::Food, base().box(), base().cards(Deck::Food), 28)];
    }
    // Four standard deviations.
    for (int face = 1; face <= 6; ++face) {
        CHECK(std::abs(faces[face] - trials / 6) < 353);
    }
    CHECK(std::abs(dishes[card("salmon")] - 20'000) < 454);
    CHECK(std::abs(dishes[card("broth")] - 18'000) < 442);
}

TEST_CASE("opening hands are four cabin cards each from seat 0 up") {
    Setup setup = seeded(3, 1);
    setup.first = 2;
    setup.stack.cards[Deck::Cabin] = {card("fox"), card("fox"), card("fox"), card("fox"),
                                      card("owl")};
    const Game game = gameOf(setup);
    CHECK(game.state().hands[0].count(card("fox")) == 4);
    CHECK(game.state().hands[1].count(card("owl")) >= 1);
    CHECK(game.state().hands[2].count(base().cards(Deck::Cabin)) == 4);
    CHECK(game.table().deckSizes[Deck::Cabin] == 39);
    CHECK(game.table().turn == 2);
    CHECK(game.record().opening.dice.empty());
}

TEST_CASE("the highest roll starts and only those tied roll again") {
    Setup setup = seeded(3, 1);
    setup.stack.dice = {5, 5, 1, 1, 6, 4, 2, 2, 2, 3};
    const Game game = gameOf(setup);
    CHECK(game.table().turn == 2);
    CHECK(game.record().opening.dice == setup.stack.dice);
}

TEST_CASE("the same player opens every round and no weather comes twice") {
    Setup setup = seeded(3, 9);
    setup.first = 1;
    Game game = gameOf(setup);
    std::vector<Seat> order;
    Random random{1};
    while (!isOver(game)) {
        order.push_back(game.table().turn);
        playRandomly(game, random, drawsPerTurn);
        REQUIRE_FALSE(game.apply(EndTurn{}));
    }
    REQUIRE(order.size() == 24);
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
        CHECK(order[turn] == static_cast<Seat>((turn + 1) % 3));
    }
    CHECK(weatherToCome(base(), game.table()).empty());
}

TEST_CASE("Ice Clock shows only as many weather cards as it has rounds") {
    Setup setup = seeded(2, 3);
    setup.mode = Mode::IceClock;
    setup.rounds = GENERATE(5, 6, 7, 8);
    Game game = gameOf(setup);
    Random random{1};
    playRandomly(game, random);
    CHECK(game.table().round() == setup.rounds);
}

TEST_CASE("an impossible set-up is refused with its fault") {
    Setup setup;
    SetupFault expected{};
    SECTION("five players") {
        setup.players = 5;
        expected = SetupFault::Players;
    }
    SECTION("a short classic game") {
        setup.rounds = 5;
        expected = SetupFault::Rounds;
    }
    SECTION("Greedy to 9") {
        setup.mode = Mode::Greedy;
        setup.target = 9;
        expected = SetupFault::Target;
    }
    SECTION("an empty first seat") {
        setup.first = 2;
        expected = SetupFault::FirstSeat;
    }
    SECTION("five foxes") {
        setup.stack.cards[Deck::Cabin].assign(5, card("fox"));
        expected = SetupFault::StackedTooManyCopies;
    }
    SECTION("a fox among the Food") {
        setup.stack.cards[Deck::Food] = {card("fox")};
        expected = SetupFault::StackedInWrongDeck;
    }
    SECTION("two cold days") {
        setup.stack.weather.assign(2, weather("cold_day"));
        expected = SetupFault::StackedWeather;
    }
    SECTION("a seven") {
        setup.stack.dice = {7};
        expected = SetupFault::StackedDie;
    }
    CHECK(findFault(base(), setup) == expected);
    CHECK_THROWS_AS(gameOf(setup), std::invalid_argument);
}
