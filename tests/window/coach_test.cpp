#include "driver.hpp"
#include "storage/scoreboard.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "window/results/results_sheet.hpp"
#include "words/hint_text.hpp"
#include "words/languages.hpp"

#include <nevasca/bots/review.hpp>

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

TEST_CASE("a hint has at most twenty words and one number, in every language") {
    words::useLanguage(GENERATE("es", "pt_BR", "en"));
    const io::Match match = playedMatch(3, 4);
    const words::Wording words{match};
    int moves = 0;
    int reasons = 0;
    for (std::size_t moment = 0; moment + 1 < match.game.history().size(); ++moment) {
        const State& state = match.game.history()[moment].state;
        const Command& move = match.game.moveBefore(moment + 1)->command;
        const bots::Reason reason = bots::explain(base(), state.view(state.table.toAct()), move);
        const QString sentence = words::sentenceFor(reason, words);
        const QString hint = words.command(move) + u' ' + sentence;

        CHECK(hint.split(u' ', Qt::SkipEmptyParts).size() <= 20);
        CHECK(hint.count(QRegularExpression{R"(\b\d+)"}) <= 1);
        moves += reason.purpose != bots::Purpose::None ? 1 : 0;
        reasons += sentence.isEmpty() ? 0 : 1;
    }
    CHECK(reasons >= 0.95 * moves);
    words::useLanguage("en");
}

TEST_CASE("Why shows the three best moves with the ranking's chances, and no card moves") {
    Driver driver;
    driver.open(neckAndNeck({"fox", "owl", "salmon", "broth", "broth", "broth"}));
    driver.showHand();
    const auto placeOfFox = [&] { return driver.controlFor(play::Pick{card("fox")})->geometry(); };
    const QRect before = placeOfFox();
    askForHint(driver);
    CHECK(placeOfFox() == before);
    CHECK(driver.scene().handBar.note.text == "Then end your turn, and you win.");

    driver.click("Why?");
    const QStringList lines = driver.scene().handBar.note.text.split(u'\n');
    const bots::Ranking ranking = bots::rank(driver.game().pack(), driver.game().view(0), {});
    REQUIRE(lines.size() == 3);
    CHECK(lines[0] == "100%: Store Vegetable Broth");
    CHECK(lines[2].startsWith(words::percent(ranking[2].chance)));
    CHECK(placeOfFox() == before);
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

TEST_CASE("the review says why the game was lost, and sets a task that is graded") {
    Driver driver;
    driver.open(thrownAway());
    driver.click("Review");
    driver.click("close");
    driver.click("Review");
    driver.waitUntil([&] { return driver.findStartingWith("Find a better move") != nullptr; });
    CHECK(contains(driver.everythingReadable(), "Bia beat Ana with better choices"));

    driver.clickStartingWith("Find a better move. Round 3");
    const State task = driver.game().state();
    const bots::Ranking ranking = bots::rank(base(), task.view(0), {});
    const auto remark = [&] { return driver.scene().exercise->text; };
    const auto answer = [&](const Command& command) {
        const QString before = remark();
        for (int touch = 0; touch < 3 && remark() == before; ++touch) {
            driver.click(driver.scene().nextToward(command).value());
        }
    };
    REQUIRE(contains(remark(), "End turn"));
    CHECK(contains(remark(), words::percent(chanceOf(ranking, EndTurn{}))));
    CHECK(driver.showsHand());
    CHECK(driver.scene().undo.refusal);
    CHECK_FALSE(driver.scene().highlight);

    answer(EndTurn{});
    CHECK(remark() == "That is the move from the game. Try another.");
    driver.click("Show the best");
    driver.waitUntil([&] { return driver.scene().handBar.advised.has_value(); });
    CHECK(driver.scene().handBar.advised == ranking.front().command);
    answer(ranking.front().command);
    CHECK(contains(remark(), "is the best move: " + words::percent(ranking.front().chance)));
    CHECK(driver.game().state() == task);

    SECTION("playing on makes that move, with hands secret again") {
        driver.click("Play on");
        CHECK(driver.game().record().moves.back().command == ranking.front().command);
        CHECK_FALSE(driver.scene().exercise);
        CHECK_FALSE(driver.showsHand());
    }
    SECTION("going back opens the review again") {
        driver.click("Back");
        CHECK(driver.findStartingWith("Find a better move") != nullptr);
    }
}

TEST_CASE("the replay of a finished game gives the ranking's chances, and finds each mistake") {
    const io::Match match = thrownAway();
    const bots::Review review = bots::review(match.game, {}, {}).value();
    Driver driver;
    driver.open(match);
    driver.click("Replay");
    driver.waitUntil([&] { return driver.find("Next mistake") != nullptr; });

    for (const bots::Mistake& mistake : review.mistakes) {
        if (mistake.moment > 0) {
            driver.click("Next mistake");
        }
        const QString shown = driver.everythingReadable();
        CHECK(driver.window().findChild<QSlider*>()->value() == static_cast<int>(mistake.moment));
        CHECK(contains(shown,
                       words::percent(review.rankings[mistake.moment].front().chance) + " to win"));
        CHECK(contains(shown, "Played, and a mistake"));
    }
}

TEST_CASE("the results keep the dice charts and the seed behind one line") {
    Driver driver;
    driver.open(thrownAway());
    CHECK_FALSE(contains(driver.everythingReadable(), "seed"));
    driver.clickStartingWith("The dice were fair");
    CHECK(contains(driver.everythingReadable(), "came from seed 1."));
}

TEST_CASE("the set-up asks about secret hands only when there are two people") {
    Driver driver;
    driver.click("New game");
    CHECK(driver.offers("Hands"));
    driver.click("Player 2: Easy");
    CHECK_FALSE(driver.offers("Hands"));
}

TEST_CASE("one click seats a player against the first challenger who is not beaten") {
    const bool takesHint = GENERATE(false, true);
    Driver driver;
    driver.window().run(window::MenuOption::Title);
    driver.clickStartingWith("Play the computer");
    const auto challenger = [&] {
        return driver.window().sessions().current()->match().company.players[1];
    };
    CHECK(challenger().name == "Tito");
    CHECK(challenger().kind == io::PlayerKind::Easy);
    CHECK(driver.showsHand());
    CHECK_FALSE(driver.scene().handBar.hide);

    io::Match match = neckAndNeck({"broth", "broth", "broth"});
    match.company.players[1] = challenger();
    match.company.secrecy = io::Secrecy::HoldToLook;
    driver.open(match);
    CHECK(driver.showsHand());
    if (takesHint) {
        askForHint(driver);
    }
    driver.give(Store{card("broth")});
    driver.give(EndTurn{});
    CHECK((driver.find("Next neighbour") == nullptr) == takesHint);

    driver.window().run(window::MenuOption::PlayComputer);
    CHECK(challenger().name == (takesHint ? "Tito" : "Dalva"));
    driver.window().run(window::MenuOption::Scoreboard);
    CHECK(driver.everythingReadable().contains("1 (1 with hints)") == takesHint);
    CHECK(driver.everythingReadable().contains("Easy: Tito") == !takesHint);
}

TEST_CASE("the review's chart, by mouse or by keys, opens the replay at that moment") {
    Driver driver;
    driver.open(thrownAway());
    driver.click("Review");
    driver.waitUntil([&] { return driver.findStartingWith("Each player's chance") != nullptr; });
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
    CHECK_FALSE(contains(driver.everythingReadable(), "every decision"));
    CHECK_FALSE(driver.offers("Next mistake"));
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
