// An action needs a fresh press, and no press reaches the next player.

#include "driver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <QOperatingSystemVersion>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using play::Request;

namespace {

io::Match withActions(int actions, io::Secrecy secrecy = io::Secrecy::HandOver) {
    io::Match match =
        matchAt(Scenario{3}.weather("cold_day").actions(actions).hand(0, {"fox"}).hand(1, {"owl"}));
    match.company.secrecy = secrecy;
    return match;
}

/// With repeats that are marked as such, or that arrive as a release and a press, as on X11.
void hold(Driver& driver, QKeyCombination key, bool marked) {
    driver.wait(Driver::aWhile);
    driver.setKey(key, true);
    driver.wait(600);
    for (int repeats = 0; repeats < 61; ++repeats) {
        driver.setKey(key, false, marked);
        driver.setKey(key, true, marked);
        driver.wait(33);
    }
    driver.setKey(key, false);
    settle();
}

void touch(Driver& driver, QPoint from, QPoint to,
           const std::function<void()>& whileDown = settle) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    QWindow* window = driver.window().windowHandle();
    driver.wait(Driver::aWhile);
    QTest::qWait(450); // a touch carries the real time
    QTest::touchEvent(window, screen).press(0, from);
    for (int step = 1; step <= 10 && from != to; ++step) {
        QTest::qWait(5);
        QTest::touchEvent(window, screen).move(0, from + (to - from) * step / 10);
    }
    whileDown();
    QTest::touchEvent(window, screen).release(0, to);
    settle();
}

} // namespace

TEST_CASE("a key pressed twice does not answer for the defender, and R never does") {
    Driver driver;
    driver.setSpeed(GENERATE(storage::Speed::Normal, storage::Speed::Instant));
    driver.open(beforeRaid("rune_of_protection"));
    driver.give(Attack{1});
    driver.press(Qt::Key_S);
    driver.watch();
    driver.press(Qt::Key_S, GENERATE(350, 600));
    driver.press(Qt::Key_R);
    CHECK(driver.table().phase == Phase::Defend);
    driver.press(Qt::Key_S);
    CHECK(driver.game().record().moves.back().command == Command{Play{card("rune_of_protection")}});
}

TEST_CASE("a key that is pressed or held as the turn ends does not show the next hand") {
    Driver driver;
    driver.open(withActions(0, GENERATE(io::Secrecy::HandOver, io::Secrecy::HoldToLook)));
    SECTION("pressed just after") {
        driver.press(Qt::Key_E);
        driver.wait(500);
        driver.setKey(Qt::Key_H, true);
    }
    SECTION("held through") {
        driver.wait(Driver::aWhile);
        driver.setKey(Qt::Key_H, true);
        driver.wait(Driver::aWhile);
        REQUIRE(driver.showsHand());
        driver.setKey(Qt::Key_H, true, true);
        driver.click(EndTurn{});
        for (int repeats = 0; repeats < 50; ++repeats) {
            driver.wait(100);
            driver.setKey(Qt::Key_H, true, true);
        }
        driver.setKey(Qt::Key_H, false);
        driver.setKey(Qt::Key_H, true);
    }
    REQUIRE(driver.table().turn == 1);
    driver.wait(5000);
    CHECK_FALSE(driver.showsHand());
    driver.setKey(Qt::Key_H, false);
    driver.wait(Driver::aWhile);
    driver.setKey(Qt::Key_H, true);
    driver.wait(Driver::aWhile);
    CHECK(driver.offers("Clever Owl"));
}

TEST_CASE("a key that stays down does not hold up the next player") {
    Driver driver;
    driver.open(withActions(0));
    driver.setKey(Qt::Key_CapsLock, true);
    driver.give(EndTurn{});
    driver.setKey(Qt::Key_CapsLock, true, true);
    driver.showHand();
    CHECK(driver.offers("Clever Owl"));
}

TEST_CASE("a hand that is held open closes if the key's release is lost, and the key works again") {
    const Qt::Key key = GENERATE(Qt::Key_H, Qt::Key_Shift);
    Driver driver;
    driver.open(withActions(3, io::Secrecy::HoldToLook));
    for (int presses = 0; presses < 2; ++presses) {
        driver.wait(Driver::aWhile);
        driver.setKey(key, true);
        driver.moveMouse(driver.pointer() +
                         QPoint{5, 5}); // which tells Qt that no modifier is down
        driver.wait(1400);
        CHECK(driver.showsHand());
        driver.wait(200);
        CHECK_FALSE(driver.showsHand());
    }
}

TEST_CASE("one release lets go of both Shifts") {
    Driver driver;
    driver.open(withActions(3, io::Secrecy::HoldToLook));
    driver.wait(Driver::aWhile);
    driver.setKey(Qt::Key_Shift, true, false, 50);
    driver.setKey(Qt::Key_Shift, true, false, 62);
    driver.wait(1000);
    REQUIRE(driver.showsHand());
    driver.setKey(Qt::Key_Shift, false, false, 62);
    driver.wait(100);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("clicks in one place, a second apart, throw the dice and do nothing more") {
    Driver driver;
    driver.open(
        matchAt(Scenario{}.weather("cold_day").hand(0, {"fox"}).actions(1), {GENERATE(1, 6), 2}));
    driver.commit(Equip{card("fox")});
    driver.click(Request::Throw);
    for (int clicks = 0; clicks < 6; ++clicks) {
        driver.wait(1000);
        driver.setButton(Qt::LeftButton, true);
        driver.wait(40);
        driver.setButton(Qt::LeftButton, false);
        settle();
    }
    CHECK(driver.scene().state == play::State::Deciding);
    CHECK(driver.moves() == 1);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("a dragged card goes back when the window loses the mouse") {
    Driver driver;
    driver.open(withActions(3));
    driver.showHand();
    const auto table = [&] { return driver.picture().copy(0, 0, 1280, driver.handBar().top()); };
    const QImage before = table();
    driver.pointAt(driver.controlFor(play::Pick{card("fox")}));
    driver.wait(Driver::aWhile);
    driver.setButton(Qt::LeftButton, true);
    driver.moveMouse({640, 200});
    REQUIRE(differentPictures(before, table()));
    QFocusEvent minimised{QEvent::FocusOut};
    QCoreApplication::sendEvent(driver.window().windowHandle(), &minimised);
    CHECK(samePicture(before, table()));
}

TEST_CASE("a confirmation never confirms itself") {
    Driver driver;
    driver.open(withActions(3));
    driver.showHand();
    SECTION("double click") { driver.clickRepeatedly(driver.controlFor(EndTurn{}), 6); }
    SECTION("double tap") {
        driver.press(Qt::Key_E);
        driver.press(Qt::Key_E, 200);
    }
    SECTION("held key") { hold(driver, Qt::Key_E, GENERATE(false, true)); }
    CHECK(driver.table().turn == 0);
    driver.click(EndTurn{});
    CHECK(driver.table().turn == 1);
}

TEST_CASE("a held key or a double click acts once") {
    const bool marked = GENERATE(false, true);
    Driver driver;
    driver.open(
        matchAt(Scenario{}.weather("cold_day").hand(0, {"broth", "broth", "broth", "cook"})));
    driver.give(Store{card("broth")});
    driver.give(Summon{card("cook")});
    driver.clickRepeatedly(driver.controlFor(Request::Undo), 2);
    CHECK(driver.moves() == 1);
    hold(driver, Qt::Key_1, marked);
    CHECK(driver.moves() == 2);
    hold(driver, Qt::Key_M, marked);
    CHECK_FALSE(driver.preferences().get().muted);
}

TEST_CASE("a burst of clicks or keys draws the three cards and spends no action") {
    Driver driver;
    driver.setSpeed(GENERATE(storage::Speed::Slow, storage::Speed::Instant));
    driver.start(matchOf(seeded(2, 1)));
    driver.watch();
    driver.showHand();
    if (GENERATE(true, false)) {
        driver.clickRepeatedly(driver.controlFor(Draw{Deck::Cabin}), 7);
    } else {
        for (int presses = 0; presses < 7; ++presses) {
            driver.press(Qt::Key_1, 60);
        }
    }
    CHECK(driver.game().view(driver.table().turn).hand.size() == openingHandSize + drawsPerTurn);
    CHECK(driver.table().actionsLeft == actionsPerTurn);
}

TEST_CASE("with hold to look, the hand shows only while held, and can be played meanwhile") {
    Driver driver;
    driver.open(withActions(3, io::Secrecy::HoldToLook));
    const int means = GENERATE(0, 1, 2);
    const auto look = [&](bool down) {
        if (means == 0) {
            driver.setButton(Qt::RightButton, down);
        } else {
            driver.setKey(means == 1 ? Qt::Key_H : Qt::Key_Shift, down);
        }
        driver.wait(down ? Driver::aWhile : 100);
    };
    driver.wait(Driver::aWhile);
    look(true);
    CHECK(driver.showsHand());
    look(false);
    CHECK_FALSE(driver.showsHand());
    look(true);
    if (means > 0) {
        driver.setKey(means == 1 ? Qt::Key_H : Qt::Key_Shift, true, true);
    }
    driver.commit(Equip{card("fox")});
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("keys keep their meaning on a Russian or a French keyboard") {
    Driver driver;
    driver.open(withActions(3));
    const auto press = [&](char16_t letter, quint32 placeOnX11) {
        const bool isWindows =
            QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
        const quint32 place = placeOnX11 - (isWindows ? 8 : 0);
        driver.wait(Driver::aWhile);
        driver.setKey(static_cast<Qt::Key>(letter), true, false, place);
        driver.setKey(static_cast<Qt::Key>(letter), false, false, place);
    };
    press(u'Р', 43);
    CHECK(driver.isWarning());
    press(u'&', 10);
    CHECK(driver.moves() == 1);
}

TEST_CASE("keys with no time stamp, as a screen reader passes them on, are not taken for a burst") {
    Driver driver;
    driver.open(withActions(3));
    driver.showHand();
    for (int presses = 0; presses < 2; ++presses) { // the card, then "Equip"
        QTest::qWait(450);
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event{type, Qt::Key_Space, {}};
            event.setTimestamp(0);
            QCoreApplication::sendEvent(driver.window().windowHandle(), &event);
        }
    }
    CHECK(driver.moves() == 1);
}

TEST_CASE("a dragged card plays on the table, where a die or a neighbour chooses among its uses") {
    Driver driver;
    driver.open(matchAt(Scenario{4}
                            .weather("cold_day")
                            .hand(0, {"fox", "beaver_gift", "rune_of_fury"})
                            .cabin(2, {"salmon"}),
                        {1, 2, 1}));
    const auto drop = [&](const char* id, const QWidget* target) {
        if (!driver.showsHand()) {
            driver.showHand();
        }
        target = target != nullptr ? target
                                   : driver.screen().table().board().widgetAt({play::Spot::Die, 1});
        driver.drag(driver.controlFor(play::Pick{card(id)}), driver.reach(target).value());
        driver.watch();
    };
    drop("beaver_gift", driver.findStartingWith("Ana's cabin"));
    drop("fox", driver.find("Hide"));
    CHECK(driver.moves() == 0);
    drop("fox", driver.findStartingWith("Ana's cabin"));
    drop("beaver_gift", nullptr);
    driver.give(GiveUp{});
    drop("rune_of_fury", driver.findStartingWith("Bia's cabin"));
    CHECK(driver.table().phase == Phase::Act);
    drop("rune_of_fury", driver.findStartingWith("Caio's cabin"));
    std::vector<Command> given;
    for (const Move& move : driver.game().record().moves) {
        given.push_back(move.command);
    }
    CHECK(given == std::vector<Command>{Equip{card("fox")}, PlayOnDie{card("beaver_gift"), 1},
                                        GiveUp{}, PlayOnSeat{card("rune_of_fury"), 2}});
}

TEST_CASE("a card that is dragged to the tray is set aside, and a click on its back plays it") {
    Driver driver;
    driver.open(withActions(3));
    driver.showHand();
    driver.drag(driver.controlFor(play::Pick{card("fox")}), {1140, driver.handBar().top() + 50});
    CHECK_FALSE(driver.offers("Sneaky Fox"));
    driver.click("Card 1, set aside");
    CHECK(driver.game().record().moves.at(0).command == Command{Equip{card("fox")}});
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("a finger taps, drags, presses long to read, and scrolls a list") {
    Driver driver;
    driver.open(withActions(3));
    const auto pointOf = [&](const QWidget* widget) { return driver.reach(widget).value(); };
    const QPoint cover = pointOf(driver.controlFor(Request::ShowHand));
    touch(driver, cover, cover);
    driver.wait(Driver::aWhile);
    REQUIRE(driver.showsHand());

    const QPoint deck = pointOf(driver.controlFor(Draw{Deck::Food}));
    touch(driver, deck, deck,
          [&] { driver.waitUntil([&] { return driver.window().tooltip().isVisible(); }); });
    CHECK(driver.moves() == 0);
    touch(driver, pointOf(driver.findStartingWith("Sneaky Fox")),
          pointOf(driver.findStartingWith("Ana's cabin")));
    CHECK(driver.moves() == 1);

    driver.window().run(window::MenuOption::Rules);
    driver.click("Page: Cards");
    const auto* list = driver.window().sheet()->findChild<QScrollArea*>();
    touch(driver, {640, 600}, {640, 300});
    driver.waitUntil([&] { return list->verticalScrollBar()->value() > 0; });
    CHECK_FALSE(driver.window().tooltip().isVisible());
}
