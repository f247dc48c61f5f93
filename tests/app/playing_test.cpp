#include "app/ending/dice_chart.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/widgets/inputs.hpp"
#include "driver.hpp"
#include "positions.hpp"
#include "storage/scoreboard.hpp"
#include "support/catch.hpp"

#include <QTest>

#include <set>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

/// Half sensibly, so that cabins fill, and half at random, so that every control gets used.
std::set<std::size_t> playToTheEnd(Driver& driver, Driver::By means) {
    std::set<std::size_t> kindsGiven;
    Random random{5};
    while (!isOver(driver.game())) {
        const Command command =
            random.below(2) == 0
                ? pickFrom(driver.game().legal(), random)
                : bots::choose(driver.game().pack(), driver.game().view(driver.table().toAct()),
                               bots::Level::Normal, {random.next()});
        driver.give(command, means);
        kindsGiven.insert(command.index());
    }
    settle();
    return kindsGiven;
}

std::size_t movesOf(const Driver& driver) { return driver.game().record().moves.size(); }

} // namespace

TEST_CASE("a whole game is played by clicks, and the rematch starts with the next player") {
    const int players = GENERATE(2, 3, 4);
    Driver driver;
    driver.click("New game");
    driver.click("Players: " + QString::number(players));
    driver.click("start");
    REQUIRE(driver.table().players == players);
    driver.start(matchOf(seeded(players, 11)));

    CHECK(playToTheEnd(driver, Driver::By::Mouse).size() >= 10);
    const app::Wording words{*driver.match().pack, driver.match().company};
    CHECK(driver.everythingReadable().contains(words.ending(driver.table())));
    CHECK(driver.everythingReadable().contains("Seed 11 "));
    CHECK(std::ssize(storage::readScoreboard(driver.household().folders())) == players);

    const Seat next = driver.table().after(driver.table().first);
    driver.click("rematch");
    CHECK(driver.table().round() == 1);
    CHECK(driver.table().turn == next);
}

TEST_CASE("a whole game is played by keyboard alone") {
    Driver driver;
    driver.press(Qt::Key_Return);
    driver.tabTo(driver.find("start"));
    driver.press(Qt::Key_Return);
    REQUIRE(driver.table().players == 2);
    driver.start(matchOf(seeded(2, 3)));
    playToTheEnd(driver, Driver::By::Keyboard);
    CHECK(driver.window().focusWidget() == driver.find("rematch"));
}

TEST_CASE("keys with no time stamp, as a screen reader passes them on, are not taken for a burst") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"fox"})));
    driver.click("reveal");
    for (int presses = 0; presses < 2; ++presses) { // the card, then "Equip"
        QTest::qWait(300);
        driver.press(Qt::Key_Space, 0);
    }
    CHECK(movesOf(driver) == 1);
}

TEST_CASE("every legal command can be given from a crowded table") {
    io::Match match = crowdedMatch();
    if (GENERATE(false, true)) {
        match.game.apply(Equip{card("fox")});
        REQUIRE(match.game.table().phase == Phase::Test);
    }
    Driver driver;
    for (const Command& command : match.game.legal()) {
        driver.open(match);
        CHECK_NOTHROW(driver.give(command));
    }
}

TEST_CASE("ending a turn with actions left takes a second click, and with none left only one") {
    const int actions = GENERATE(0, 2);
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").actions(actions)));
    driver.click("reveal");
    driver.click("endTurn");
    if (actions > 0) {
        CHECK(driver.table().turn == 0);
        driver.click("endTurn");
    }
    CHECK(driver.table().turn == 1);
}

TEST_CASE("a burst of clicks or keys draws the three cards and spends no action") {
    Driver driver;
    driver.setSpeed(GENERATE(storage::Speed::Slow, storage::Speed::Instant));
    driver.start(matchOf(seeded(2, 1)));
    driver.screen().finishMotion();
    driver.click("reveal");
    if (GENERATE(true, false)) {
        driver.clickRepeatedly(driver.find("deck0"), 7);
    } else {
        for (int presses = 0; presses < 7; ++presses) {
            driver.press(Qt::Key_1, 60);
        }
    }
    CHECK(driver.game().view(driver.table().turn).hand.size() == openingHandSize + drawsPerTurn);
    CHECK(driver.table().actionsLeft == actionsPerTurn);
}

TEST_CASE("a click finishes the animation, and does nothing else") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"fox"}), {6, 6}));
    driver.setSpeed(storage::Speed::Slow);
    driver.give(Equip{card("fox")});
    REQUIRE_FALSE(driver.everythingReadable().contains("12 reaches 7!"));
    driver.click("deck1");
    CHECK(driver.everythingReadable().contains("12 reaches 7!"));
    CHECK(movesOf(driver) == 1);
}

TEST_CASE("an animation left to run ends on the same table as an instant one") {
    const auto afterRaid = [](storage::Speed speed) {
        Driver driver;
        driver.open(beforeRaid("breeze"));
        driver.give(Attack{1});
        driver.give(Pass{});
        driver.setSpeed(speed);
        driver.give(Pass{});
        driver.waitUntil([&] { return driver.find("Ana's cabin, Food: 1") != nullptr; });
        driver.pointAt(nullptr);
        return driver.picture();
    };
    CHECK((afterRaid(storage::Speed::Fast) == afterRaid(storage::Speed::Instant)));
}

TEST_CASE("chances show beforehand, and what cannot be done says why") {
    Driver driver;
    driver.open(matchAt(
        Scenario{3}.weather("cold_day").hand(0, {"fox", "cook"}).cabin(1, {"salmon", "owl"})));
    driver.click("reveal");
    CHECK(driver.find("Sneaky Fox, 58%") != nullptr);
    CHECK(driver.find("cabin1")->accessibleName().endsWith("Attack: 34%"));
    CHECK(driver.find("cabin2")->accessibleDescription() == "This cabin has no Food to steal.");
    driver.click("Cook");
    CHECK(driver.window().peek().isVisible());
    CHECK(driver.find("Cook")->accessibleDescription().endsWith(
        "more Food than Allies in your cabin."));
    CHECK(movesOf(driver) == 0);
}

TEST_CASE("undo takes back a misclick, but never a draw") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"broth", "broth", "broth"})));
    driver.give(Draw{Deck::Cabin});
    driver.give(Store{card("broth")});
    driver.click("undo");
    CHECK(driver.table().cabins[0].food() == 0);
    driver.press(Qt::CTRL | Qt::Key_Z);
    CHECK(movesOf(driver) == 1);
    CHECK(driver.find("undo")->accessibleDescription() == "A drawn card cannot be put back.");
}

TEST_CASE("the discards can be looked through") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").discards({"fox", "owl", "owl"})));
    driver.click("discards0");
    CHECK(driver.find("Clever Owl, 2 cards") != nullptr);
    CHECK(driver.find("Sneaky Fox") != nullptr);
}

TEST_CASE("one person among computers sees no hand-over, and no hand while they play") {
    io::Match match = matchOf(seeded(3, 2));
    match.company.players[1].control = io::Control::Easy;
    match.company.players[2].control = io::Control::Normal;
    Driver driver;
    driver.start(match);
    Random random{1};
    bool sawHandOutOfTurn = false;
    while (true) {
        driver.waitUntil([&] {
            sawHandOutOfTurn |= driver.table().toAct() != 0 && driver.showsHand();
            return isOver(driver.game()) || driver.table().toAct() == 0;
        });
        if (isOver(driver.game())) {
            break;
        }
        REQUIRE(driver.showsHand());
        driver.give(pickFrom(driver.game().legal(), random));
    }
    CHECK_FALSE(sawHandOutOfTurn);
}

TEST_CASE("a seat passes to a computer in mid-game, and the saved game remembers") {
    Driver driver;
    driver.open(matchAt(Scenario{3}.weather("cold_day")));
    driver.click("menu");
    driver.click("Players and hands");
    driver.click("Ana: Hard");
    CHECK(movesOf(driver) == 0);
    driver.click("close");
    driver.waitUntil([&] { return driver.table().turn == 1; });
    CHECK_FALSE(driver.showsHand());
    driver.window().go(app::Place::Title);
    driver.click("Continue");
    CHECK(driver.match().company.players[0].control == io::Control::Hard);
}

TEST_CASE("a hint names the move with its chances, and goes when the hand is hidden") {
    io::Match match = matchAt(Scenario{}
                                  .weather("cold_day")
                                  .actions(1)
                                  .hand(0, {"broth", "broth", "broth"})
                                  .cabin(0, {"salmon", "salmon", "salmon", "salmon", "salmon"})
                                  .cabin(1, {"pancakes", "pancakes", "pancakes", "pancakes",
                                             "pancakes", "owl", "owl", "owl"}));
    Driver driver;
    driver.open(match);
    driver.click("reveal");
    driver.click("hint");
    driver.waitUntil([&] { return driver.everythingReadable().contains("Next best"); });
    CHECK(driver.everythingReadable().contains("Store Vegetable Broth"));
    driver.click("hide");
    CHECK_FALSE(driver.everythingReadable().contains("Broth"));

    match.company.hints = false;
    driver.open(match);
    CHECK(driver.find("hint") == nullptr);
}

TEST_CASE("a click on the review's chart opens the replay at that moment") {
    Driver driver;
    const io::Match match = playedMatch(2, 4);
    driver.open(match);
    driver.click("review");
    driver.click("Cancel");
    CHECK(driver.window().sheet() == nullptr);
    driver.click("Results");
    driver.click("review");
    driver.waitUntil([&] { return driver.find("chart") != nullptr; });
    CHECK(driver.everythingReadable().contains("Ana: luck "));

    driver.click("chart");
    const auto* slider = driver.window().findChild<QSlider*>();
    REQUIRE(slider != nullptr);
    const int middle = slider->value();
    CHECK(middle == Approx(slider->maximum() / 2.0).epsilon(0.1));
    driver.click("next");
    CHECK(slider->value() == middle + 1);
    driver.click("back");
    CHECK(driver.find("chart") != nullptr);
}

TEST_CASE("the dice tally counts a seat's rolls of both dice") {
    const Events events{Rolled{0, {3, 4}, {}}, Rolled{0, {6, 4}, 0}, Rolled{1, {1, 1}, {}},
                        Rolled{0, {6, 5}, {}}};
    const app::RollTally tally{0, events};
    CHECK(tally.rolls() == 2);
    CHECK(tally.average() == 9);
}
