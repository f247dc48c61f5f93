#include "driver.hpp"
#include "support/catch.hpp"
#include "support/photos.hpp"
#include "support/positions.hpp"
#include "support/scratch.hpp"
#include "words/languages.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

using Way = std::function<void(Driver&)>;

Way by(window::MenuOption option) {
    return [option](Driver& driver) { driver.window().run(option); };
}

Way byClicks(const QStringList& names, const Way& before = [](Driver& /*driver*/) {}) {
    return [=](Driver& driver) {
        before(driver);
        for (const QString& name : names) {
            driver.clickStartingWith(name);
        }
    };
}

void failATest(Driver& driver) {
    driver.open(matchAt(Scenario{}.weather("lost_traveller").hand(0, {"fox"}), {1, 2}));
    driver.give(Equip{card("fox")});
    driver.screen().game().leaveUnattended(); // as a replay does, since anyone may take the mouse
}

void finishAGame(Driver& driver) {
    static const io::Match finished = playedMatch(2, 1, {}, bots::Level::Easy);
    driver.open(finished);
}

void saveAGame(Driver& driver) {
    driver.start(matchOf(seeded(2, 1)));
    driver.window().run(window::MenuOption::Title);
}

enum class GameSoFar : std::uint8_t { None, Unfinished, Finished };

struct Place {
    const char* name;
    Way reach;
    GameSoFar game = GameSoFar::None; ///< that it has, or that it needs
};

std::vector<Place> everyScreen() {
    using enum window::MenuOption;
    return {
        {"the title", saveAGame},
        {"the lesson", by(Lesson)},
        {"a failed test", failATest, GameSoFar::Unfinished},
        {"the menu", byClicks({"Menu"}, failATest), GameSoFar::Unfinished},
        {"a replay", byClicks({"Menu", "Replay", "Next"}, failATest), GameSoFar::Unfinished},
        {"the results", finishAGame, GameSoFar::Finished},
        {"the set-up", byClicks({"New game", "Players: 3"})},
        {"the list of games", byClicks({"Open a game"}, saveAGame)},
        {"a pack", byClicks({"Card workshop", "Start from a copy"})},
        {"a card", byClicks({"Card workshop", "Start from a copy", "Sneaky Fox"})},
    };
}

std::vector<Place> everySheet() {
    using enum window::MenuOption;
    const auto dropPicture = [](Driver& driver) {
        io::replaceFile(driver.pathOf("dog.png"), photoAs("png"));
        driver.window().openFile(driver.pathOf("dog.png"));
    };
    return {
        {"rules", by(Rules)},
        {"settings", by(Settings)},
        {"scoreboard", by(Scoreboard)},
        {"games", by(OpenGame)},
        {"set-up", by(NewGame)},
        {"packs", byClicks({"Base game"}, by(NewGame))},
        {"help", byClicks({"Give someone a bonus"}, by(NewGame))},
        {"workshop", by(Workshop)},
        {"a file that cannot be opened", dropPicture},
        {"menu", by(Menu), GameSoFar::Unfinished},
        {"players", by(Players), GameSoFar::Unfinished},
        {"phones", by(UsePhones), GameSoFar::Unfinished},
        {"file dialog", by(SaveAs), GameSoFar::Unfinished},
        {"replay", by(Replay), GameSoFar::Unfinished},
        {"review", by(Review), GameSoFar::Finished},
    };
}

/// These take the place of the same sheet further down, so there is no way back to test.
bool replaces(std::string_view sheet, std::string_view screen) {
    return (screen == "the set-up" && (sheet == "set-up" || sheet == "packs" || sheet == "help")) ||
           (screen == "the list of games" && sheet == "games") ||
           ((screen == "a pack" || screen == "a card") && sheet == "workshop");
}

QString lookOf(const ui::Layer& layer) {
    QStringList texts;
    for (const QWidget* widget : layer.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (widget->isVisible() && widget->isEnabled()) {
            texts << widget->accessibleName() +
                         (button != nullptr && button->isChecked() ? "*" : "");
        }
    }
    texts.removeAll({});
    texts.sort();
    return texts.join(u'\n');
}

} // namespace

TEST_CASE("every sheet opens over every screen, and going back finds that screen as it was") {
    const Place screen = GENERATE(from_range(everyScreen()));
    Driver driver;
    driver.window().setUpdatesEnabled(false); // painting would take most of the time
    screen.reach(driver);
    settle();
    const QPointer<ui::Layer> under = driver.window().topLayer();
    const QString before = lookOf(*under);

    for (const Place& sheet : everySheet()) {
        if (sheet.game > screen.game || replaces(sheet.name, screen.name)) {
            continue;
        }
        INFO(sheet.name << " over " << screen.name);
        sheet.reach(driver);
        settle();
        REQUIRE(driver.window().topLayer() != under);
        for (int presses = 0; presses < 2 && driver.window().topLayer() != under; ++presses) {
            driver.goBack();
        }
        REQUIRE(driver.window().topLayer() == under);
        CHECK(lookOf(*under) == before);
    }
}

TEST_CASE("computers wait under a file dialog, so the file has the game that is on the table") {
    io::Match match = matchOf(seeded(2, 1));
    for (io::Player& player : match.company.players) {
        player.kind = io::PlayerKind::Easy;
    }
    Driver driver;
    driver.start(match);
    driver.waitUntil([&] { return driver.moves() > 2; });
    driver.press(Qt::CTRL | Qt::Key_S);
    CHECK(driver.screen().game().state() == play::State::Paused);
    const std::size_t onTheTable = driver.moves();
    driver.chooseFile(driver.pathOf("ours.nevasca"));
    CHECK(io::loadMatch(driver.pathOf("ours.nevasca")).game.record().moves.size() == onTheTable);
}

TEST_CASE("saving leaves the results open") {
    Driver driver;
    finishAGame(driver);
    driver.press(Qt::CTRL | Qt::Key_S);
    driver.chooseFile(driver.pathOf("ours.nevasca"));
    CHECK(driver.window().topLayer()->objectName() == "results");
}

#ifdef Q_OS_LINUX
TEST_CASE("deleting a game, or thinking better of it, leaves the list and the screen under it") {
    const PrivateTrash trash;
    Driver driver;
    saveAGame(driver);
    const bool inLesson = GENERATE(true, false);
    if (inLesson) {
        driver.click("Learn to play");
    }
    driver.press(Qt::CTRL | Qt::Key_O);
    driver.click("Delete");
    driver.goBack();
    driver.click("Delete");
    driver.click("Delete");
    CHECK_FALSE(driver.offers("Delete"));
    driver.goBack();
    CHECK((driver.playScreen() != nullptr) == inLesson);
    CHECK(driver.findStartingWith("Continue") == nullptr);
}
#endif

TEST_CASE("Escape during a drag puts the card back, and does nothing else") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("lost_traveller").hand(0, {"fox"})));
    driver.showHand();
    driver.pointAt(driver.controlFor(play::Pick{card("fox")}));
    driver.wait(Driver::aWhile);
    driver.setButton(Qt::LeftButton, true);
    for (const int lift : {5, 40, 150}) {
        driver.moveMouse(driver.pointer() - QPoint{0, lift});
    }
    driver.press(Qt::Key_Escape);
    driver.moveMouse(driver.pointer() - QPoint{0, 40});
    driver.setButton(Qt::LeftButton, false);
    settle();
    CHECK(driver.window().sheet() == nullptr);
    CHECK(driver.moves() == 0);
}

TEST_CASE("a change of language reaches all of a table that is in the middle of something") {
    const Way reach = GENERATE(Way{failATest}, by(window::MenuOption::Lesson));
    const auto lookAfter = [&](bool changesFirst) {
        Driver driver;
        words::useLanguage(changesFirst ? "pt_BR" : "en");
        reach(driver);
        words::useLanguage("pt_BR");
        settle();
        return lookOf(driver.screen());
    };
    CHECK(lookAfter(false) == lookAfter(true));
}
