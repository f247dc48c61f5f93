#include "driver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/waiting.hpp"
#include "window/results/dice_sheet.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

io::Match dealt(Ids hands, Ids food) {
    Setup setup = seeded(2, 1);
    setup.first = 0;
    for (const std::string_view id : hands) {
        setup.stack.cards[Deck::Cabin].push_back(card(id));
    }
    for (const std::string_view id : food) {
        setup.stack.cards[Deck::Food].push_back(card(id));
    }
    setup.stack.weather = {weather("cold_day")};
    return matchOf(setup);
}

void drawAndEnd(Driver& driver) {
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        driver.give(Draw{Deck::Food});
    }
    driver.give(EndTurn{});
}

} // namespace

TEST_CASE("games that differ only in secrets have the same hand-over, log and replay") {
    const auto sights = [](const io::Match& match) {
        Driver driver;
        driver.start(match);
        std::vector seen{driver.sight()};
        drawAndEnd(driver);
        seen.push_back(driver.sight());
        driver.click("Log");
        seen.push_back(driver.sight());
        driver.goBack();
        driver.window().run(window::MenuOption::Replay);
        driver.click("Next");
        seen.push_back(driver.sight());
        driver.click("Back");
        driver.showHand();
        seen.push_back(driver.sight());
        return seen;
    };
    const auto one = sights(dealt({"fox", "fox", "owl", "cook", "eagle", "owl", "owl", "hunter"},
                                  {"salmon", "salmon", "salmon"}));
    const auto other =
        sights(dealt({"beaver", "campfire", "eagle", "guardian", "fox", "fox", "fox", "fox"},
                     {"broth", "pancakes", "broth"}));
    CHECK(sameSights({one.begin(), one.end() - 1}, {other.begin(), other.end() - 1}));
    CHECK(differentPictures(one.back().picture, other.back().picture)); // a revealed hand does
}

TEST_CASE("the public screen is the same whether or not the defender has a Rune") {
    const auto sights = [](std::string_view defenderHolds) {
        Driver driver;
        driver.open(beforeRaid(defenderHolds));
        driver.give(Attack{1});
        driver.give(Pass{});
        REQUIRE(driver.table().phase == Phase::Defend);
        CHECK_FALSE(driver.showsHand());
        std::vector seen{driver.sight()};

        driver.showHand();
        CHECK(driver.offers("Hunter"));
        CHECK_FALSE(driver.offers("Swift Eagle"));
        const QImage looking = driver.sight().picture;
        seen.push_back({looking.copy(0, 0, looking.width(), driver.handBar().top()), {}});

        driver.give(Pass{});
        CHECK(driver.table().phase == Phase::Act);
        CHECK_FALSE(driver.showsHand());
        seen.push_back(driver.sight());
        return seen;
    };
    CHECK(sameSights(sights("rune_of_protection"), sights("breeze")));
}

TEST_CASE("where the arrow keys land in public does not depend on the open hand") {
    const auto landings = [](std::string_view defenderHolds) {
        Driver driver;
        driver.open(beforeRaid(defenderHolds));
        driver.give(Attack{1});
        driver.give(Pass{});
        driver.showHand();
        QStringList seen;
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Right}) {
            driver.press(key);
            const QWidget* focused = driver.window().focusWidget();
            const QPoint corner = focused->mapTo(&driver.window(), QPoint{});
            seen << (driver.handBar().contains(corner) ? "the hand" : focused->accessibleName());
        }
        return seen;
    };
    CHECK(landings("rune_of_protection") == landings("breeze"));
}

TEST_CASE("the defender can just roll, but the attacker's burst of clicks cannot do it for them") {
    Driver driver;
    driver.open(beforeRaid("rune_of_protection"));
    driver.give(Attack{1});
    driver.clickRepeatedly(driver.controlFor(Pass{}), 12);
    CHECK(driver.table().phase == Phase::Defend);
    driver.give(Pass{});
    CHECK(driver.table().cabins[0].food() == 1);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("the hand folds with a chime as a card is committed, and from then on twins are equal") {
    const auto sights = [](Ids others) {
        Driver driver;
        driver.preferences().set(&storage::Settings::reducedMotion, true);
        driver.open(matchAt(Scenario{}
                                .weather("lost_traveller")
                                .hand(0, others)
                                .hand(0, {"eagle"})
                                .cabin(0, {"campfire"}),
                            {1, 1, 2, 1, 6, 6}));
        driver.setSpeed(storage::Speed::Normal);
        QStringList sounds;
        QObject::connect(&driver.screen().game(), &play::GameController::sounded, &driver.screen(),
                         [&](const QString& name) { sounds << name; });
        driver.commit(Equip{card("eagle")}, GENERATE(Driver::By::Mouse, Driver::By::Keyboard));
        CHECK(sounds.first(2) == QStringList{"knock", "chime"});
        std::vector seen{driver.sight()};
        for (const Command& command : std::vector<Command>{FlipHeat{}, Retry{}, EndTurn{}}) {
            CHECK_FALSE(driver.showsHand());
            driver.give(command);
            seen.push_back(driver.sight());
        }
        return seen;
    };
    CHECK(sameSights(sights({"owl", "beaver", "breeze"}), sights({"cook", "cook", "snowball"})));
}

TEST_CASE("twins are equal through cards set aside, calls in vain and Food played blind") {
    const auto sights = [](const char* aside, const char* special, const char* kept) {
        using play::Call;
        Driver driver;
        driver.open(matchAt(Scenario{}
                                .weather("cold_day")
                                .hand(0, {aside, special, kept, kept, "eagle", "salmon"})
                                .cabin(1, {"broth"}),
                            {1, 1, 6, 6}));
        driver.showHand();
        driver.click(play::Pick{card(aside)});
        driver.click(play::SetAside{card(aside)});
        driver.give(Equip{card("eagle")});
        std::vector seen{driver.sight()};
        for (const play::Gesture& gesture : std::vector<play::Gesture>{
                 Call{Call::Save}, Call{Call::Reroll}, GiveUp{}, Call{Call::Store},
                 play::Request::AimFreeRaid, Call{Call::FreeRaid, 1}, Call{Call::Dish}, EndTurn{},
                 EndTurn{}}) {
            driver.click(gesture);
            driver.watch();
            seen.push_back(driver.sight());
        }
        CHECK(driver.table().cabins[0].food() == 1);
        CHECK(driver.table().turn == 1);
        return seen;
    };
    CHECK(sameSights(sights("owl", "breeze", "broth"), sights("cook", "snowball", "pancakes")));
}

TEST_CASE("while a hand is open, nothing outside the hand bar depends on it") {
    const auto sights = [](std::string_view id) {
        Driver driver;
        driver.open(matchAt(Scenario{4}.weather("cold_day").hand(0, {id}).cabin(2, {"salmon"})));
        std::vector<Sight> seen;
        const auto look = [&] {
            seen.push_back(
                {driver.picture().copy(0, 0, driver.window().width(), driver.handBar().top()), {}});
        };
        driver.showHand();
        driver.click(play::Pick{card(id)});
        look();
        driver.pointAt(nullptr);
        driver.pointAt(driver.controlFor(play::Pick{card(id)}));
        driver.waitUntil([&] { return driver.window().tooltip().isVisible(); });
        look();
        driver.wait(Driver::aWhile);
        driver.setButton(Qt::LeftButton, true);
        driver.moveMouse({1000, 400});
        look();
        driver.moveMouse({3, 3});
        driver.setButton(Qt::LeftButton, false);
        return seen;
    };
    const std::vector<Sight> fury = sights("rune_of_fury");
    CHECK(sameSights(fury, sights("breeze")));
    CHECK(differentPictures(fury.front().picture, fury.back().picture)); // a back is dragged
}

TEST_CASE("when a computer's seat goes to a friend, the first person's hand needs a hand-over") {
    io::Match match = matchAt(Scenario{}.weather("cold_day").hand(0, {"fox"}));
    match.company.players[1].kind = io::PlayerKind::Easy;
    Driver driver;
    driver.open(match);
    REQUIRE(driver.showsHand());
    driver.window().run(window::MenuOption::Players);
    driver.click("Bia: " + words::nameOf(io::PlayerKind::Human));
    driver.click("close");
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("hiding the hand takes away its explanation and its uses") {
    Driver driver;
    driver.open(
        matchAt(Scenario{4}.weather("cold_day").hand(0, {"rune_of_fury"}).cabin(2, {"salmon"})));
    driver.showHand();
    driver.clickStartingWith("Rune of Fury");
    CHECK(driver.offers("Raid Caio"));
    driver.pointAt(nullptr);
    driver.pointAt(driver.findStartingWith("Rune of Fury"));
    driver.waitUntil([&] { return driver.window().tooltip().isVisible(); });

    driver.press(Qt::Key_H);
    CHECK_FALSE(driver.window().tooltip().isVisible());
    CHECK_FALSE(contains(driver.everythingReadable(), "Fury"));
    CHECK_FALSE(driver.offers("Raid Caio"));
}

TEST_CASE("the hand is put away while the log or a menu is open") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    driver.showHand();
    driver.click("Log");
    CHECK_FALSE(contains(driver.everythingReadable(), "Snowball"));
    driver.click("close");
    driver.watch();
    CHECK(contains(driver.everythingReadable(), "Snowball"));
}

TEST_CASE("with open hands there is no hand-over, and any person's hand can be seen") {
    io::Match match = dealt({"fox", "fox", "fox", "fox", "owl", "owl", "owl", "owl"}, {});
    match.company.secrecy = io::Secrecy::Open;
    Driver driver;
    driver.start(match);
    drawAndEnd(driver);
    CHECK(driver.offers("Clever Owl, 4 cards"));
    driver.clickStartingWith("Cards from the Cabin deck in Ana's hand");
    CHECK(driver.offers("Sneaky Fox, 4 cards"));
}

TEST_CASE("a finished game replays with every hand, and only it shows its seed") {
    Driver driver;
    driver.open(playedMatch(2, 987654, [](const Table& table) { return table.round() == 3; }));
    CHECK_FALSE(contains(driver.everythingReadable(), "987654"));

    const io::Match finished = playedMatch(3, 987654);
    driver.open(finished);
    driver.clickStartingWith(window::fairnessOfDice(finished));
    CHECK(contains(driver.everythingReadable(), "987654"));
    driver.press(Qt::Key_Escape);
    driver.click("Replay");
    for (Seat seat = 0; seat < 3; ++seat) {
        for (const CardId held : finished.game.history().front().state.hands[seat].types()) {
            CHECK(driver.offers(words::nameOf(*finished.pack, held)));
        }
    }
}

TEST_CASE("a drawn card flies face down") {
    io::Match match = matchOf(seeded(2, 1));
    match.game.apply(Draw{Deck::Food});
    const play::Show show = play::choreograph(match, 1);
    REQUIRE(show.beats.size() == 1);
    CHECK(std::get<Deck>(show.beats[0].motion.flights.at(0).face) == Deck::Food);
}

TEST_CASE("a computer takes as long to defend with nothing to think about as with a Rune") {
    const auto timeToAnswer = [](std::string_view holds) {
        io::Match match = beforeRaid(holds);
        match.company.players[1].kind = io::PlayerKind::Hard;
        match.game.apply(Attack{1});
        match.game.apply(Pass{});
        ManualClock clock;
        play::Computer computer{clock, [](const QString& why) { FAIL(why.toStdString()); }};
        bool hasAnswered = false;
        computer.decide(match, 0, [&](const Command& /*command*/) { hasAnswered = true; });
        waitUntil([&] { return computer.hasFinishedThinking(); });
        const play::Duration asked = clock.now();
        waitUntil([&] { return hasAnswered; }, [&] { clock.advance(play::Duration{10}); });
        return (clock.now() - asked).count();
    };
    const auto withRune = timeToAnswer("rune_of_protection");
    CHECK(withRune == timeToAnswer("breeze"));
    CHECK(withRune >= 1000); // which hides the real time of its search, even at instant speed
}
