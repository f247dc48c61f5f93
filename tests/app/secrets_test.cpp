#include "app/play/computer.hpp"
#include "driver.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

#include <QTest>
#include <QWindow>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

/// All that someone in the room, or their screen reader, could take in.
struct Sight {
    QImage picture;
    QString text;

    bool operator==(const Sight&) const = default;
};

Sight sightOf(Driver& driver) {
    driver.pointAt(nullptr);
    return {driver.picture(), driver.everythingReadable()};
}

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
        std::vector seen{sightOf(driver)};
        drawAndEnd(driver);
        seen.push_back(sightOf(driver));
        driver.click("log");
        seen.push_back(sightOf(driver));
        driver.window().go(app::Place::Replay);
        driver.click("next");
        seen.push_back(sightOf(driver));
        driver.click("back");
        driver.click("reveal");
        seen.push_back(sightOf(driver));
        return seen;
    };
    const auto one = sights(dealt({"fox", "fox", "owl", "cook", "eagle", "owl", "owl", "hunter"},
                                  {"salmon", "salmon", "salmon"}));
    const auto other =
        sights(dealt({"beaver", "campfire", "eagle", "guardian", "fox", "fox", "fox", "fox"},
                     {"broth", "pancakes", "broth"}));
    for (std::size_t index = 0; index + 1 < one.size(); ++index) {
        CAPTURE(index);
        CHECK(one[index].text.toStdString() == other[index].text.toStdString());
        CHECK((one[index].picture == other[index].picture));
    }
    CHECK((one.back().picture != other.back().picture)); // a revealed hand does differ
}

TEST_CASE("the public screen is the same whether or not the defender has a Rune") {
    const auto sights = [](std::string_view defenderHolds) {
        Driver driver;
        driver.open(beforeRaid(defenderHolds));
        driver.give(Attack{1});
        driver.give(Pass{});
        REQUIRE(driver.table().phase == Phase::Defend);
        CHECK_FALSE(driver.showsHand());
        std::vector seen{sightOf(driver)};

        driver.click("Look at my cards");
        CHECK(driver.find("Hunter") != nullptr);
        CHECK(driver.find("Swift Eagle") == nullptr);
        const QImage looking = sightOf(driver).picture;
        seen.push_back({looking.copy(0, 0, looking.width(), driver.find("strip")->y()), {}});

        driver.click("Just roll");
        CHECK(driver.table().phase == Phase::Act);
        CHECK_FALSE(driver.showsHand());
        seen.push_back(sightOf(driver));
        return seen;
    };
    CHECK((sights("rune_of_protection") == sights("breeze")));
}

TEST_CASE("the defender can just roll, but the attacker's burst of clicks cannot do it for them") {
    Driver driver;
    driver.open(beforeRaid("rune_of_protection"));
    driver.give(Attack{1});
    driver.clickRepeatedly(driver.find("Roll the dice"), 4);
    CHECK(driver.table().phase == Phase::Defend);
    driver.click("Just roll");
    CHECK(driver.table().cabins[0].food() == 1);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("no burst on End turn skips the hand-over") {
    Driver driver;
    driver.setSpeed(GENERATE(storage::Speed::Normal, storage::Speed::Instant));
    driver.open(matchAt(Scenario{3}.weather("cold_day").actions(GENERATE(0, 3))));
    driver.click("reveal");
    if (GENERATE(true, false)) {
        driver.clickRepeatedly(driver.find("endTurn"), 6);
    } else {
        driver.tabTo(driver.find("endTurn"));
        for (int presses = 0; presses < 6; ++presses) {
            driver.press(Qt::Key_Return, 400);
        }
    }
    CHECK(driver.table().turn == 1);
    CHECK_FALSE(driver.showsHand());
    driver.click("deck0");
    CHECK(driver.table().drawsLeft == drawsPerTurn);
}

TEST_CASE("hiding the hand takes away its large card, its picked card and its lit targets") {
    Driver driver;
    driver.open(
        matchAt(Scenario{4}.weather("cold_day").hand(0, {"rune_of_fury"}).cabin(2, {"salmon"})));
    driver.click("reveal");
    CHECK_FALSE(driver.find("cabin2")->accessibleName().contains("attack"));
    driver.click("Rune of Fury");
    CHECK(driver.find("cabin2")->accessibleName().contains("Free attack"));
    driver.pointAt(nullptr);
    driver.pointAt(driver.find("Rune of Fury"));
    driver.waitUntil([&] { return driver.window().peek().isVisible(); });

    driver.press(Qt::Key_H);
    CHECK_FALSE(driver.window().peek().isVisible());
    CHECK_FALSE(driver.everythingReadable().contains("Fury"));
    CHECK_FALSE(driver.everythingReadable().contains("Free attack"));
}

TEST_CASE("the hand is put away while the log or a menu is open") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    driver.click("reveal");
    driver.click("log");
    CHECK_FALSE(driver.everythingReadable().contains("Snowball"));
    driver.click("close");
    CHECK(driver.everythingReadable().contains("Snowball"));
}

TEST_CASE("with hold to look, a hand shows only while held, and never the next player's") {
    io::Match match = matchAt(Scenario{}.weather("cold_day").actions(0).hand(0, {"fox"}));
    match.company.secrecy = io::Secrecy::HoldToLook;
    Driver driver;
    driver.open(match);
    CHECK_FALSE(driver.showsHand());

    QWindow* window = driver.window().windowHandle();
    const auto [button, place] =
        GENERATE(std::pair{Qt::RightButton, "stage"}, std::pair{Qt::LeftButton, "look"});
    const QPoint point = driver.reach(driver.find(place)).value();
    QTest::mousePress(window, button, {}, point);
    CHECK(driver.showsHand());
    QTest::mouseRelease(window, button, {}, point);
    CHECK_FALSE(driver.showsHand());

    driver.keyDown(Qt::Key_H);
    CHECK(driver.showsHand());
    driver.click("endTurn");
    CHECK(driver.table().turn == 1);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("with open hands there is no hand-over, and any person's hand can be seen") {
    io::Match match = dealt({"fox", "fox", "fox", "fox", "owl", "owl", "owl", "owl"}, {});
    match.company.secrecy = io::Secrecy::Open;
    Driver driver;
    driver.start(match);
    drawAndEnd(driver);
    CHECK(driver.find("Clever Owl, 4 cards") != nullptr);
    driver.click("Cards from the Cabin deck in Ana's hand");
    CHECK(driver.find("Sneaky Fox, 4 cards") != nullptr);
}

TEST_CASE("a finished game replays with every hand, and only it shows its seed") {
    Driver driver;
    driver.open(playedMatch(2, 987654, [](const Table& table) { return table.round() == 3; }));
    CHECK_FALSE(driver.everythingReadable().contains("987654"));

    const io::Match finished = playedMatch(3, 987654);
    driver.open(finished);
    CHECK(driver.everythingReadable().contains("987654"));
    driver.click("replay");
    for (Seat seat = 0; seat < 3; ++seat) {
        for (const CardId held : finished.game.history().front().state.hands[seat].types()) {
            CHECK(driver.find(app::nameOf(*finished.pack, held)) != nullptr);
        }
    }
}

TEST_CASE("a drawn card flies face down, even given its face") {
    const io::Match match = matchOf(seeded(2, 1));
    const Events log{Drew{0, Deck::Food, DrawReason::Action, card("salmon")}};
    const auto beats = app::choreograph(base(), match.game.table(), match.game.table(), log, 0);
    REQUIRE(beats.size() == 1);
    CHECK(std::get<Deck>(beats[0].flights.at(0).face) == Deck::Food);
}

TEST_CASE("a searching computer's pause in a battle outlasts its search at any speed") {
    CHECK(app::pauseBeforeMove(io::Control::Hard, Phase::Defend, 0) > 1000);
    CHECK(app::pauseBeforeMove(io::Control::Hard, Phase::Draw, 0) == 0);
}
