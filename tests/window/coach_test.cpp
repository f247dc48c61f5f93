#include "driver.hpp"
#include "storage/scoreboard.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "window/results/results_sheet.hpp"
#include "words/hint_text.hpp"
#include "words/languages.hpp"

#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>
#include <QSlider>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

/// Each has five Food and Ana has one action, with these cards.
io::Match neckAndNeck(Ids hand) {
    return matchAt(
        Scenario{}
            .weather("cold_day")
            .actions(1)
            .hand(0, hand)
            .cabin(0, {"salmon", "salmon", "salmon", "salmon", "salmon"})
            .cabin(1, {"pancakes", "pancakes", "pancakes", "pancakes", "pancakes", "owl"}));
}

void askForHint(Driver& driver) {
    if (!driver.showsHand()) {
        driver.showHand();
    }
    driver.click(play::Request::Hint);
    driver.waitUntil([&] { return driver.scene().handBar.advised.has_value(); });
}

/// Whether the green ring runs along the control's left side.
bool isPointedAt(Driver& driver, const QWidget* control) {
    const QPoint side = control->mapTo(&driver.window(), QPoint{-1, control->height() / 2});
    return driver.picture().pixelColor(side) == ui::colour::good;
}

/// A short game that Ana loses by throwing her first turn away, and Bia wins by storing.
io::Match thrownAway() {
    Setup setup = seeded(2, 1);
    setup.first = 0;
    setup.house.foodToWin = 3;
    setup.house.openingHand = 0;
    for (const char* dish : {"salmon", "broth", "salmon", "broth", "salmon", "broth"}) {
        setup.stack.cards[Deck::Food].insert(setup.stack.cards[Deck::Food].end(), 3, card(dish));
    }
    io::Match match = matchOf(setup);
    while (!isOver(match.game)) {
        if (match.game.table().phase == Phase::Draw) {
            match.game.apply(Draw{Deck::Food});
        } else if (match.game.apply(Store{card("broth")})) {
            match.game.apply(EndTurn{});
        }
    }
    return match;
}

std::map<QString, QByteArray> filesUnder(const QString& folder) {
    std::map<QString, QByteArray> files;
    for (QDirIterator each{folder, QDir::Files, QDirIterator::Subdirectories}; each.hasNext();) {
        QFile file{each.next()};
        if (!file.fileName().endsWith(".lock") && file.open(QFile::ReadOnly)) {
            files[file.fileName()] = file.readAll();
        }
    }
    return files;
}

} // namespace

TEST_CASE("a reason is one sentence, of what the move is for and why another is worse") {
    words::useLanguage("en");
    const io::Match match = matchAt(Scenario{}
                                        .weather("cold_day")
                                        .hand(0, {"fox", "beaver_gift"})
                                        .cabin(0, {"owl", "salmon"})
                                        .dice({6, 1})
                                        .play(Equip{card("fox")}));
    bots::Coaching coaching{bots::explain(match.game.pack(), match.game.view(0), GiveUp{},
                                          PlayOnDie{card("beaver_gift"), 1}, 0.03, {})};
    const auto hint = [&] {
        return words::hintFor(coaching, words::Wording{match}, match.game.table()).toStdString();
    };
    CHECK(hint() ==
          "Keep Beaver's Gift, which lifts a test for Food from 42% to 68%; “Play Beaver's "
          "Gift on the right die” has a chance of 83%, but would only bring Sneaky Fox.");
    coaching.reason.contrast.reset();
    coaching.asGood = Retry{};
    CHECK(hint() == "Keep Beaver's Gift, which lifts a test for Food from 42% to 68%. “Retry” is "
                    "about as good.");
}

TEST_CASE("a hint points at the card and then at its use, and goes when the hand is hidden") {
    io::Match match = neckAndNeck({"fox", "broth", "broth", "broth"});
    Driver driver;
    driver.open(match);
    askForHint(driver);
    CHECK(contains(driver.everythingReadable(), "Store Vegetable Broth"));
    CHECK(isPointedAt(driver, driver.controlFor(play::Pick{card("broth")})));
    CHECK_FALSE(isPointedAt(driver, driver.controlFor(play::Pick{card("fox")})));
    driver.click(play::Pick{card("broth")});
    CHECK(isPointedAt(driver, driver.controlFor(Store{card("broth")})));
    driver.click(play::Request::HideHand);
    CHECK_FALSE(contains(driver.everythingReadable(), "Broth"));

    match.company.hints = false;
    driver.open(match);
    CHECK_FALSE(driver.offers("hint"));
}

TEST_CASE("a hint points at the table only when the hand is no secret") {
    io::Match match = neckAndNeck({"fox"});
    Driver driver;
    const auto outsideHandBar = [&] {
        driver.pointAt(nullptr);
        QImage picture = driver.picture();
        QPainter{&picture}.fillRect(driver.handBar(), Qt::black);
        return picture;
    };
    SECTION("a secret hand gets the move as a button of its own strip") {
        driver.open(match);
        driver.showHand();
        const QImage before = outsideHandBar();
        askForHint(driver);
        REQUIRE(driver.scene().handBar.advised == Command{Attack{1}});
        CHECK(samePicture(outsideHandBar(), before));
        const QWidget* shortcut = driver.window().findChild<QWidget*>("shortcut");
        CHECK(shortcut->accessibleName() == "Raid Bia");
        CHECK(isPointedAt(driver, shortcut));
        driver.click(shortcut);
        CHECK(driver.game().record().moves.back().command == Command{Attack{1}});
    }
    SECTION("an open hand is shown the table's own button") {
        match.company.secrecy = io::Secrecy::Open;
        driver.open(match);
        askForHint(driver);
        CHECK_FALSE(driver.scene().handBar.shortcut);
        CHECK(isPointedAt(driver, driver.controlFor(Attack{1})));
    }
}

TEST_CASE("the review shows each player's sum, and a lesson can be tried again") {
    Driver driver;
    driver.open(thrownAway());
    driver.click("Review");
    driver.click("close");
    driver.click("Review");
    driver.waitUntil(
        [&] { return driver.findStartingWith("Ana: Chance at the start") != nullptr; });
    for (QString row :
         driver.findStartingWith("Ana: Chance at the start")->accessibleName().split(u'\n')) {
        std::vector<int> figures;
        row.replace(u'−', u'-');
        for (const auto& found : QRegularExpression{R"(-?\d+)"}.globalMatch(row)) {
            figures.push_back(found.captured().toInt());
        }
        REQUIRE(figures.size() == 5);
        CHECK(figures[0] + figures[1] + figures[2] + figures[3] == figures[4]);
        CHECK(figures[4] == (row.startsWith("Bia") ? 100 : 0));
    }
    const QWidget* lesson = driver.find("Try it from here");
    REQUIRE(lesson != nullptr);
    CHECK(endsWith(lesson->accessibleName(), "was better than “End turn”"));
    driver.click(lesson);
    CHECK(driver.table().turn == 0);
    CHECK(driver.table().phase == Phase::Act);
    driver.click("Menu");
    driver.click("Back to the real game");
    driver.click("Review");
    CHECK(driver.offers("Ana: Chance at the start")); // it was kept
}

TEST_CASE("the review's turning points, by mouse or by keys, open the replay at that moment") {
    Driver driver;
    driver.open(thrownAway());
    driver.click("Review");
    driver.waitUntil([&] { return driver.find("Page: Turning points") != nullptr; });
    driver.click("Page: Turning points");
    driver.clickStartingWith("Each player's chance");
    const auto* slider = driver.window().findChild<QSlider*>();
    REQUIRE(slider != nullptr);
    const int middle = slider->value();
    CHECK(middle == Approx(slider->maximum() / 2.0).margin(1));
    driver.click("Next");
    CHECK(slider->value() == middle + 1);
    driver.click("Back");
    CHECK(driver.window().focusWidget() == driver.findStartingWith("Each player's chance"));
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Right, Qt::Key_Space}) {
        driver.press(key);
    }
    CHECK(driver.window().findChild<QSlider*>()->value() == std::max(0, middle - 20) + 1);
}

TEST_CASE("a try-out played to its end changes no file") {
    const io::Match real = thrownAway();
    const std::vector<Move>& moves = real.game.record().moves;
    io::Match nearlyOver = real;
    nearlyOver.game = {real.pack->rules, window::tryOutOf(real.game, moves.size() - 1, 1)};
    const QTemporaryDir root;
    Driver driver{root.path()};
    driver.open(nearlyOver);
    driver.window().run(window::MenuOption::Replay);
    CHECK_FALSE(driver.offers("Try it from here")); // it would show hands that are still secret
    driver.click("Back");
    driver.give(EndTurn{});
    driver.awaitWrites();
    const Record saved = driver.game().record();
    const auto files = filesUnder(root.path());
    REQUIRE(storage::readScoreboard(driver.preferences().folders()).size() == 2);

    driver.click("Replay");
    driver.window().findChild<QSlider*>()->setValue(static_cast<int>(moves.size()) - 2);
    driver.click("Try it from here");
    CHECK(driver.game().state() == real.game.history()[moves.size() - 2].state);
    driver.give(Store{card("broth")});
    driver.give(EndTurn{});
    CHECK(contains(driver.everythingReadable(), "only a try"));
    driver.click("Back to the real game");
    CHECK(driver.game().record() == saved);
    CHECK(driver.offers("Rematch"));
    CHECK(filesUnder(root.path()) == files);
}

TEST_CASE("a try-out shows a hand at once only to someone who plays alone") {
    const io::PlayerKind neighbour = GENERATE(io::PlayerKind::Human, io::PlayerKind::Easy);
    io::Match match = thrownAway();
    match.company.players[1].kind = neighbour;
    Driver driver;
    driver.open(match);
    driver.click("Replay");
    driver.window().findChild<QSlider*>()->setValue(1);
    driver.click("Try it from here");
    CHECK(driver.showsHand() == (neighbour == io::PlayerKind::Easy));
}

TEST_CASE("a try-out keeps the past of any moment, and has a future of its own") {
    const Game game = playedMatch(3, 4).game;
    for (std::size_t moment = 0; moment < game.history().size(); moment += 13) {
        const Game again{io::basePack()->rules, window::tryOutOf(game, moment, 99)};
        CHECK(again.historyIsComplete());
        CHECK(again.history().size() == moment + 1);
        CHECK(again.state() == game.history()[moment].state);
        CHECK(again.record().chance == Chance{99});
    }
}
