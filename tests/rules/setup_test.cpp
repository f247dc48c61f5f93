#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <map>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

Game gameOf(const Setup& setup) { return Game{nevasca::io::basePack()->rules, setup}; }

} // namespace

TEST_CASE("the box holds groups split evenly dishes of 10 9 and 9 and three Totems",
          "[cards][ruling]") {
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

TEST_CASE("the generator gives the published answers of SplitMix64", "[chance]") {
    Random random{1234567};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("dice and draws are even", "[chance]") {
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

TEST_CASE("opening hands are four cabin cards each from seat 0 up", "[setting-up]") {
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
    CHECK(isEmpty(game.record().opening.dice));
}

TEST_CASE("the highest roll starts and only those tied roll again", "[setting-up]") {
    Setup setup = seeded(3, 1);
    setup.stack.dice = {5, 5, 1, 1, 6, 4, 2, 2, 2, 3};
    const Game game = gameOf(setup);
    CHECK(game.table().turn == 2);
    CHECK(game.record().opening.dice == setup.stack.dice);
}

TEST_CASE("the same player opens every round and no weather comes twice", "[setting-up][round]") {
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
    CHECK(isEmpty(weatherToCome(base(), game.table())));
}

TEST_CASE("Ice Clock shows only as many weather cards as it has rounds", "[winning]") {
    Setup setup = seeded(2, 3);
    setup.mode = Mode::IceClock;
    setup.rounds = GENERATE(5, 6, 7, 8);
    Game game = gameOf(setup);
    Random random{1};
    playRandomly(game, random);
    CHECK(game.table().round() == setup.rounds);
}

TEST_CASE("an impossible set-up is refused with its fault", "[setting-up]") {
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
    SECTION("a card past the last that a pack can have") {
        setup.stack.cards[Deck::Cabin] = {CardId{maxCardTypes}};
        expected = SetupFault::StackedInWrongDeck;
    }
    SECTION("a weather past the last that a pack can have") {
        setup.stack.weather = {WeatherId{maxWeatherCards}};
        expected = SetupFault::StackedWeather;
    }
    SECTION("a seven") {
        setup.stack.dice = {7};
        expected = SetupFault::StackedDie;
    }
    CHECK(findFault(base(), setup) == expected);
    CHECK_THROWS_AS(gameOf(setup), std::invalid_argument);
}

TEST_CASE("the game is for two to four players", "[setting-up][ruling]") {
    const int players = GENERATE(range(0, 6));
    const bool isAllowed = players >= 2 && players <= 4;
    CHECK(findFault(base(), seeded(players, 1)) ==
          (isAllowed ? std::nullopt : std::optional{SetupFault::Players}));
}

TEST_CASE("the table may pick any seat to go first", "[setting-up]") {
    Setup setup = seeded(3, 1);
    setup.first = GENERATE(range(-1, 4));
    if (*setup.first < 0 || *setup.first > 2) {
        CHECK(findFault(base(), setup) == SetupFault::FirstSeat);
    } else {
        CHECK(gameOf(setup).table().turn == setup.first);
    }
}

TEST_CASE("everyone can see the backs in a hand but not its faces", "[setting-up][ruling]") {
    const View view = Scenario{}.hand(1, {"fox", "salmon", "salmon"}).state().view(0);
    CHECK(view.table.backs[1] == PerDeck<std::uint16_t>{{1, 2, 0}});
    CHECK(view == Scenario{}.hand(1, {"owl", "broth", "pancakes"}).state().view(0));
}

TEST_CASE("a pack needs just enough cards to deal and a weather for each round", "[cards]") {
    const auto faultWith = [](int cabinCards, int weatherCards) {
        Card fox;
        fox.copies = cabinCards;
        return findFault(Pack{{fox}, std::vector<Weather>(weatherCards)}, seeded(3, 1));
    };
    CHECK(faultWith(12, 8) == std::nullopt);
    CHECK(faultWith(11, 8) == SetupFault::TooFewCards);
    CHECK(faultWith(12, 7) == SetupFault::TooLittleWeather);
}

TEST_CASE("a pack is taken up to each of its limits and refused beyond", "[cards]") {
    const auto packOf = [](int kinds, int copies, int weatherCards) {
        Card fox;
        fox.copies = copies;
        return Pack{std::vector<Card>(kinds, fox), std::vector<Weather>(weatherCards)};
    };
    CHECK(packOf(maxCardTypes, maxCopies, maxWeatherCards).cards().size() == maxCardTypes);
    CHECK(packOf(1, 0, 1).box().size() == 0);
    CHECK_THROWS_AS(packOf(maxCardTypes + 1, 1, 1), std::invalid_argument);
    CHECK_THROWS_AS(packOf(1, maxCopies + 1, 1), std::invalid_argument);
    CHECK_THROWS_AS(packOf(1, -1, 1), std::invalid_argument);
    CHECK_THROWS_AS(packOf(1, 1, maxWeatherCards + 1), std::invalid_argument);
}

TEST_CASE("each Improvement belongs to the groups that its kind and bonuses give", "[cards]") {
    using enum Group;
    CHECK(base().groups(card("fox")) == IdSet<Group>{Animal, AttackAnimal});
    CHECK(base().groups(card("owl")) == IdSet<Group>{Animal, DefenceAnimal});
    CHECK(base().groups(card("campfire")) == IdSet<Group>{Heat});
    CHECK(base().groups(card("broth")) == IdSet<Group>{Food});
    CHECK(isEmpty(base().groups(card("hunter"))));
}

TEST_CASE("a stacked result that is impossible gives way to the seed", "[chance]") {
    const int face = GENERATE(0, 1, 6, 7);
    Chance stacked{5, {.cards = {}, .weather = {}, .dice = {face}}};
    CHECK(stacked.rollDie() == (face == 0 || face == 7 ? Chance{5}.rollDie() : face));

    Chance odd{5};
    Chance plain{5};
    odd.stackCard(Deck::Food, card("fox"));
    odd.stackWeather(weather("cold_day"));
    const CardSet dishes = base().cards(Deck::Food);
    CHECK(odd.pickCard(Deck::Food, base().box(), dishes, 28) ==
          plain.pickCard(Deck::Food, base().box(), dishes, 28));
    CHECK(odd.pickWeather({weather("open_doors")}) == weather("open_doors"));
}

TEST_CASE("a stack is used in order and can be read back or cleared", "[chance]") {
    Stack stack{
        .cards = {}, .weather = {weather("cold_day"), weather("open_doors")}, .dice = {1, 2}};
    stack.cards[Deck::Food] = {card("broth"), card("salmon")};
    Chance chance{1, stack};
    CHECK(chance.stack() == stack);
    CHECK(chance.pickWeather(base().weather()) == weather("cold_day"));
    CHECK(chance.pickCard(Deck::Food, base().box(), base().cards(Deck::Food), 28) == card("broth"));
    chance.clearStack();
    CHECK(chance == Chance{1});
}

TEST_CASE("a seed gives the same game in every release", "[chance]") {
    Game game = gameOf(seeded(2, 7));
    Random random{7};
    playRandomly(game, random, 12);
    CHECK(describe(game.record()) ==
          "seed 7: Draw food; Draw cabin; Draw special; Equip eagle; Retry; Draw food; EndTurn; "
          "Draw cabin; Draw cabin; Draw food; Draw cabin; EndTurn;");
    CHECK(game.record().opening.dice == std::vector{4, 5, 6, 6});
    CHECK(base()[game.table().weather()].id == "white_curtain");
}

TEST_CASE("a stacked card that its deck no longer holds gives way to one that it does",
          "[chance]") {
    Pile deck;
    deck.add(card("owl"));
    Chance chance{1};
    chance.stackCard(Deck::Cabin, card("fox"));
    CHECK(chance.pickCard(Deck::Cabin, deck, base().cards(Deck::Cabin), 1) == card("owl"));
}
