#include "driver.hpp"
#include "storage/scoreboard.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "window/results/dice_chart.hpp"
#include "words/narration.hpp"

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

} // namespace

TEST_CASE("a whole game is played by clicks, and the rematch starts with the next player") {
    const int players = GENERATE(2, 3, 4);
    Driver driver;
    driver.click("New game");
    driver.click("Players: " + QString::number(players));
    driver.click("Start the game");
    REQUIRE(driver.table().players == players);
    driver.start(matchOf(seeded(players, 11)));
    driver.window().setUpdatesEnabled(false); // the layout's tests paint a whole game

    CHECK(playToTheEnd(driver, Driver::By::Mouse).size() >= 10);
    const words::Wording words{driver.match()};
    CHECK(contains(driver.everythingReadable(), words.ending(driver.table())));

    driver.awaitWrites();
    CHECK(std::ssize(storage::readScoreboard(driver.preferences().folders())) == players);

    const Seat next = driver.table().after(driver.table().first);
    driver.click("Rematch");
    CHECK(driver.table().round() == 1);
    CHECK(driver.table().turn == next);
}

TEST_CASE("a whole game is played by keyboard alone") {
    Driver driver;
    driver.press(Qt::Key_Return);
    driver.tabTo(driver.find("Start the game"));
    driver.press(Qt::Key_Return);
    REQUIRE(driver.table().players == 2);
    driver.start(matchOf(seeded(2, 3)));
    driver.window().setUpdatesEnabled(false);
    playToTheEnd(driver, Driver::By::Keyboard);
    CHECK(driver.window().focusWidget() == driver.find("Rematch"));
}

TEST_CASE("every legal command can be given from a crowded table") {
    io::Match match = crowdedMatch();
    if (GENERATE(false, true)) {
        match.game.apply(Equip{card("fox")});
        REQUIRE(match.game.table().phase == Phase::Test);
    }
    Driver driver;
    driver.window().setUpdatesEnabled(false);
    for (const Command& command : match.game.legal()) {
        driver.open(match);
        CHECK_NOTHROW(driver.give(command));
    }
}

TEST_CASE("ending a turn with actions left takes a second click, and with none left only one") {
    const int actions = GENERATE(0, 2);
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").actions(actions)));
    driver.showHand();
    driver.click(EndTurn{});
    if (actions > 0) {
        CHECK(driver.table().turn == 0);
        driver.click(EndTurn{});
    }
    CHECK(driver.table().turn == 1);
}

TEST_CASE("people throw their own dice, the defender too, unless the dice roll themselves") {
    const bool byThemselves = GENERATE(false, true);
    Driver driver;
    driver.preferences().set(&storage::Settings::diceRollThemselves, byThemselves);
    driver.open(matchAt(Scenario{}.weather("cold_day").cabin(1, {"salmon"}), {6, 6, 1, 1}));
    driver.commit(Attack{1});
    if (!byThemselves) {
        driver.wait(60'000);
        CHECK(driver.scene().prompt == "Ana, throw the dice!");
        driver.click("Throw the dice");
        CHECK(driver.scene().prompt == "Bia, throw the dice!");
        CHECK(driver.scene().stage.text == "Bia must roll 12 or more!");
        CHECK(driver.offers("Ana's cabin, Food: 0"));
        driver.press(Qt::Key_R);
    }
    CHECK(driver.offers("Ana's cabin, Food: 1"));
}

TEST_CASE("while the dice wait, the target names its bonus and Undo tells the truth") {
    Driver driver;
    driver.open(matchAt(Scenario{}
                            .weather("cold_day")
                            .hand(0, {"salmon"})
                            .cabin(0, {"cook"})
                            .cabin(1, {"salmon", "owl"}),
                        {6, 6, 5, 5, 1, 1}));
    driver.commit(Equip{card("salmon")});
    CHECK(driver.scene().stage.text == "Roll 6 or more: with +1, that makes 7!");
    CHECK(contains(driver.controlFor(play::Request::Undo)->accessibleDescription(), "play out"));
    driver.watch();
    driver.commit(Attack{1});
    driver.press(Qt::Key_R);
    CHECK(driver.scene().stage.text == "Bia must roll 9 or more, with +1 to come!");
}

TEST_CASE("no result shows anywhere before the dice rest") {
    const auto sights = [](int face) {
        Driver driver;
        driver.preferences().set(&storage::Settings::reducedMotion, true);
        driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"salmon"}), {face, face}));
        driver.setSpeed(storage::Speed::Normal);
        driver.commit(Equip{card("salmon")});
        std::vector<Sight> seen;
        const auto look = [&] { seen.push_back(driver.sight()); };
        driver.wait(5000);
        look();
        driver.press(Qt::Key_L);
        look();
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_R);
        driver.wait(300);
        look();
        driver.wait(200);
        look();
        return seen;
    };
    const auto passing = sights(6);
    const auto failing = sights(1);
    for (std::size_t index = 0; index < passing.size(); ++index) {
        CAPTURE(index);
        if (index < 3) {
            CHECK(sameSights({passing[index]}, {failing[index]}));
        } else {
            CHECK(passing[index].text != failing[index].text);
            CHECK(differentPictures(passing[index].picture, failing[index].picture));
        }
    }
}

TEST_CASE("a press finishes the animation, and does nothing else") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"fox"}), {6, 6}));
    driver.setSpeed(storage::Speed::Slow);
    driver.commit(Equip{card("fox")});
    driver.press(Qt::Key_R, 5000);
    REQUIRE(driver.scene().state == play::State::Showing);
    driver.press(Qt::Key_2, 100);
    CHECK(driver.scene().state == play::State::Deciding);
    CHECK(driver.moves() == 1);
}

TEST_CASE("a click that comes just too late to skip the dice makes no move") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"fox"}), {6, 6}));
    driver.setSpeed(storage::Speed::Normal);
    driver.give(Equip{card("fox")});
    driver.click(driver.controlFor(Draw{Deck::Food}), 100);
    CHECK(driver.moves() == 1);
    driver.click(Draw{Deck::Food});
    CHECK(driver.moves() == 2);
}

TEST_CASE("looking is safe: no click on what lies in a cabin makes a move") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    for (const char* thing : {"Roast Salmon", "Bia's cabin", "The next Animal", "Attack +0"}) {
        driver.clickStartingWith(thing);
    }
    CHECK(driver.moves() == 0);
    driver.clickStartingWith("Raid Bia");
    CHECK(driver.moves() == 1);
}

TEST_CASE("a turn opens with what happened since that player's last, for all to read") {
    Driver driver;
    driver.open(playedMatch(4, 2, [](const Table& table) { return table.round() == 4; }));
    const QStringList news =
        words::newsFor(driver.table().turn, words::Wording{driver.match()}, driver.game().events());
    REQUIRE(news.size() >= 3);
    CHECK(contains(driver.everythingReadable(), news.join("\n• ")));
}

TEST_CASE("a hand of every card keeps them wide and apart, with a picked card's uses beside it") {
    Driver driver;
    driver.open(crowdedMatch());
    driver.showHand();
    driver.click(play::Pick{card("hunter")});
    const QWidget* use = driver.controlFor(play::SetAside{card("hunter")});
    for (const play::HandCard& held : driver.scene().handBar.hand.value()) {
        const QWidget* view = driver.controlFor(held.pick.gesture);
        CHECK(view->width() >= 72);
        CHECK(view->height() >= 130);
        CHECK(ui::boundsOf(view).right() < ui::boundsOf(use).left());
    }
}

TEST_CASE("an attacker stands on the side of the stage where their cabin is") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").cabin(0, {"salmon"}).skipTurn()));
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        driver.give(Draw{Deck::Food});
    }
    driver.commit(Attack{0});
    CHECK(ui::boundsOf(driver.controlFor(play::Request::Throw)).left() > 640);
}

TEST_CASE("the cards for a turn's actions lie in the middle of a hand, between the Specials") {
    Driver driver;
    driver.open(matchAt(
        Scenario{}.weather("cold_day").hand(0, {"owl", "salmon", "snowball", "rune_of_fury"})));
    driver.showHand();
    std::vector<CardId> order;
    for (const play::HandCard& held : driver.scene().handBar.hand.value()) {
        order.push_back(held.card);
    }
    CHECK(order ==
          std::vector{card("snowball"), card("owl"), card("salmon"), card("rune_of_fury")});
}

TEST_CASE("an open hand offers to save the test only if it can, and a secret one always does") {
    const bool helps = GENERATE(false, true);
    const bool isOpen = GENERATE(false, true);
    io::Match match = matchAt(
        Scenario{}.weather("cold_day").hand(0, {"fox", helps ? "breeze" : "snowball"}), {3, 3});
    match.company.secrecy = isOpen ? io::Secrecy::Open : io::Secrecy::HandOver;
    Driver driver;
    driver.open(match);
    driver.give(Equip{card("fox")});
    CHECK((driver.find("Save the test") != nullptr) == (helps || !isOpen));
    driver.press(Qt::Key_S);
    CHECK(driver.table().cabins[0].count(Kind::Animal) == (helps ? 1 : 0));
}

TEST_CASE("an animation left to run ends on the same table as an instant one") {
    const auto afterRaid = [](storage::Speed speed) {
        Driver driver;
        driver.open(beforeRaid("breeze"));
        driver.give(Attack{1});
        driver.give(Pass{});
        driver.setSpeed(speed);
        driver.give(Pass{});
        driver.waitUntil(
            [&] { return driver.findStartingWith("Ana's cabin, Food: 1") != nullptr; });
        driver.pointAt(nullptr);
        return driver.picture();
    };
    CHECK(samePicture(afterRaid(storage::Speed::Fast), afterRaid(storage::Speed::Instant)));
}

TEST_CASE("chances show beforehand, and what cannot be done says why") {
    Driver driver;
    driver.open(matchAt(
        Scenario{3}.weather("cold_day").hand(0, {"fox", "cook"}).cabin(1, {"salmon", "owl"})));
    driver.showHand();
    CHECK(driver.offers("Sneaky Fox, 58%"));
    CHECK(driver.offers("Raid Bia, 34%"));
    CHECK(driver.findStartingWith("Caio's cabin")->accessibleDescription() ==
          "This cabin has no Food to steal.");
    driver.click("Cook");
    driver.click("Summon");
    CHECK(driver.window().tooltip().isVisible());
    CHECK(endsWith(driver.find("Summon")->accessibleDescription(),
                   "more Food than Allies in your cabin."));
    CHECK(driver.moves() == 0);
}

TEST_CASE("undo takes back a misclick but never a draw, and redo gives it back") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").hand(0, {"broth", "broth", "broth"})));
    driver.give(Draw{Deck::Cabin});
    driver.give(Store{card("broth")});
    driver.click(play::Request::Undo);
    CHECK(driver.table().cabins[0].food() == 0);
    driver.press(Qt::CTRL | Qt::Key_Z);
    CHECK(driver.moves() == 1);
    CHECK(driver.find("Undo")->accessibleDescription() == "A drawn card cannot be put back.");
    driver.press(Qt::CTRL | Qt::Key_Y);
    CHECK(driver.table().cabins[0].food() == 1);
    CHECK_FALSE(driver.controlFor(play::Request::Redo)->usable());
}

TEST_CASE("the discards can be looked through") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").discards({"fox", "owl", "owl"})));
    driver.clickStartingWith("Discards of the Cabin");
    CHECK(driver.offers("Clever Owl, 2 cards"));
    CHECK(driver.offers("Sneaky Fox"));
}

TEST_CASE("one person among computers sees no hand-over, and keeps their own hand in view") {
    io::Match match = matchOf(seeded(3, 2));
    match.company.players[1].kind = io::PlayerKind::Easy;
    match.company.players[2].kind = io::PlayerKind::Normal;
    Driver driver;
    driver.start(match);
    Random random{1};
    bool keptHand = true;
    while (true) {
        driver.waitUntil([&] {
            driver.watch();
            keptHand &=
                isOver(driver.game()) || (driver.showsHand() && driver.scene().handBar.owner == 0);
            return isOver(driver.game()) || driver.scene().state == play::State::Deciding;
        });
        if (isOver(driver.game())) {
            break;
        }
        driver.give(pickFrom(driver.game().legal(), random));
    }
    CHECK(keptHand);
}

TEST_CASE("a seat passes to a computer in mid-game, and the saved game remembers") {
    Driver driver;
    driver.open(matchAt(Scenario{3}.weather("cold_day")));
    driver.click("Menu");
    driver.click("Players and hands");
    driver.click("Ana: Hard");
    CHECK(driver.moves() == 0);
    driver.click("close");
    driver.click("close");
    driver.waitUntil([&] {
        driver.watch();
        return driver.table().turn == 1;
    });
    CHECK_FALSE(driver.showsHand());
    driver.window().run(window::MenuOption::Title);
    driver.click("Continue");
    CHECK(driver.match().company.players[0].kind == io::PlayerKind::Hard);
}

TEST_CASE("the dice tally counts a seat's rolls of both dice") {
    const Events events{Rolled{0, {3, 4}, {}}, Rolled{0, {6, 4}, 0}, Rolled{1, {1, 1}, {}},
                        Rolled{0, {6, 5}, {}}};
    const window::RollTally tally{0, events};
    CHECK(tally.rolls() == 2);
    CHECK(tally.average() == 9);
}
