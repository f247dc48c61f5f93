#include "driver.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

#include <nevasca/io/files.hpp>

#include <QDirIterator>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

void chooseInDialog(Driver& driver, const QString& path) {
    auto* dialog = driver.window().findChild<QFileDialog*>();
    REQUIRE(dialog != nullptr);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    driver.window().activateWindow();
    driver.waitUntil([&] { return driver.window().isActiveWindow(); });
}

void dropOn(Driver& driver, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter{{9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(&driver.window(), &enter);
    REQUIRE(enter.isAccepted());
    QDropEvent drop{QPointF{9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(&driver.window(), &drop);
    settle();
}

} // namespace

TEST_CASE(
    "Continue returns to the middle of a battle with hands hidden, and the same dice to come") {
    const QTemporaryDir home;
    std::optional<Record> left;
    {
        Driver driver{home.path()};
        driver.open(beforeRaid("rune_of_protection"));
        driver.give(Attack{1});
        driver.give(Play{card("snowball")});
        driver.click("reveal");
        left = driver.game().record();
        CHECK(driver.window().close());
    }
    Driver driver{home.path()};
    driver.click("Continue");
    CHECK(driver.game().record() == *left);
    CHECK_FALSE(driver.showsHand());
    CHECK(driver.everythingReadable().contains("Bia, you are under attack!"));
}

TEST_CASE("a damaged autosave is reported, and Continue offers the last good one") {
    const QTemporaryDir home;
    QByteArray newest;
    {
        Driver driver{home.path()};
        driver.start(matchOf(seeded(2, 1)));
        for (int draws = 0; draws < 2; ++draws) {
            driver.give(Draw{Deck::Food});
            REQUIRE(driver.screen().session().autosave()->flush());
        }
        newest = io::writeMatch(driver.match());
    }
    QDirIterator files{home.path(), QDir::Files, QDirIterator::Subdirectories};
    while (files.hasNext()) {
        if (io::readFile(files.next(), io::maxGameBytes) == newest) {
            io::replaceFile(files.filePath(), newest.left(500));
        }
    }
    Driver driver{home.path()};
    CHECK(driver.find("notice") != nullptr);
    driver.click("Continue");
    CHECK(driver.game().record().moves.size() == 1);
}

TEST_CASE("damaged settings are reported in the player's language") {
    const QTemporaryDir root;
    const auto folders = storage::Folders::under(root.path());
    app::openHousehold(folders, "en")->update([](storage::Settings& settings) {
        settings.language = "es";
    });
    const auto isSpanish = [] { return QLocale{}.language() == QLocale::Spanish; };
    CHECK((app::openHousehold(folders, {}) && isSpanish()));
    CHECK((app::openHousehold(folders, "en") && !isSpanish()));

    QDirIterator settings{
        root.path(), {"settings.json"}, QDir::Files, QDirIterator::Subdirectories};
    io::replaceFile(settings.next(), "{");
    const io::Problems problems = app::openHousehold(folders, "pt_BR")->openingProblems();
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().text().contains(u"está danificado"));
}

TEST_CASE("a saved game opens hidden even with open hands or a lone player") {
    io::Match match = matchAt(Scenario{}.weather("cold_day"));
    if (GENERATE(true, false)) {
        match.company.secrecy = io::Secrecy::Open;
    } else {
        match.company.players[1].control = io::Control::Easy;
    }
    Driver driver;
    driver.open(match);
    CHECK_FALSE(driver.showsHand());
    CHECK(driver.find("Pass the mouse to Ana") != nullptr);
}

TEST_CASE("a new game and the lesson both leave an unfinished game where it can be found") {
    Driver driver;
    driver.open(playedMatch(3, 1, [](const Table& table) { return table.round() == 4; }));
    const Record unfinished = driver.game().record();
    driver.window().go(app::Place::Lesson);
    driver.click("leave");
    CHECK(driver.find("Continue, Ana, Bia, Caio · Round 4 of 8") != nullptr);
    driver.click("New game");
    CHECK(driver.everythingReadable().contains("Your unfinished game is kept"));
    driver.click("start");
    driver.press(Qt::CTRL | Qt::Key_O);
    driver.click("Ana, Bia, Caio · Round 4 of 8");
    CHECK(driver.game().record() == unfinished);
}

TEST_CASE("a game saved under a name opens from the recent list, from the dialog and by a drop") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    driver.give(Attack{1});
    const Record saved = driver.game().record();
    driver.press(Qt::CTRL | Qt::Key_S);
    chooseInDialog(driver, driver.pathOf("família à mesa"));
    const QString path = driver.pathOf("família à mesa.nevasca");
    driver.click("notice");
    driver.give(Pass{});

    SECTION("recent") {
        driver.window().go(app::Place::SavedGames);
        driver.click("família à mesa.nevasca");
    }
    SECTION("dialog") {
        driver.window().go(app::Place::SavedGames);
        driver.click("browse");
        chooseInDialog(driver, path);
    }
    SECTION("drop") { dropOn(driver, path); }
    CHECK(driver.game().record() == saved);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("a file that cannot be opened says why, and the game on the table goes on") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    QByteArray bytes = io::writeMatch(driver.match());
    bytes.replace(bytes.indexOf('1', bytes.indexOf("\"version\"")), 1, "99");
    io::replaceFile(driver.pathOf("newer.nevasca"), bytes);
    dropOn(driver, driver.pathOf("newer.nevasca"));
    CHECK(driver.everythingReadable().contains("newer.nevasca"));
    CHECK(driver.everythingReadable().contains("99"));
    CHECK(io::readFile(driver.pathOf("newer.nevasca"), io::maxGameBytes) == bytes);
    driver.click("close");
    CHECK_NOTHROW(driver.give(Attack{1}));
}

TEST_CASE("when autosave fails the players are told, play goes on, and quitting asks first") {
    Driver driver;
    io::replaceFile(driver.household().folders().data, "a file where the folder should be");
    driver.start(matchOf(seeded(2, 1)));
    driver.waitUntil([&] { return driver.find("The game could not be saved") != nullptr; });
    driver.click("notice");
    driver.give(Draw{Deck::Food});

    CHECK_FALSE(driver.window().close());
    driver.click("Save as");
    chooseInDialog(driver, driver.pathOf("rescued.nevasca"));
    CHECK(io::loadMatch(driver.pathOf("rescued.nevasca")).game.record().moves.size() == 1);
}

TEST_CASE("the set-up remembers the last table") {
    const QTemporaryDir home;
    {
        Driver driver{home.path()};
        driver.click("New game");
        driver.click("Players: 3");
        driver.click("name1");
        driver.type("João");
        for (const char* option : {"Player 3: Hard", "Mode: Ice Clock", "Rounds: 6",
                                   "Hands: Hold to look", "Who starts?: João", "start"}) {
            driver.click(option);
        }
    }
    Driver driver{home.path()};
    driver.click("New game");
    driver.click("start");
    CHECK(driver.match().company ==
          io::Company{{{"Player 1"}, {"João"}, {"Robot 3", io::Control::Hard}},
                      io::Secrecy::HoldToLook});
    CHECK(driver.table().rounds == 6);
    CHECK(driver.table().target == 0);
    CHECK(driver.table().first == 1);
}

TEST_CASE("a free plot at the set-up adds a player, ready to be named") {
    Driver driver;
    driver.click("New game");
    for (const char* name : {"Caio", "Davi"}) {
        driver.click("join");
        driver.type(name);
    }
    CHECK(driver.find("join") == nullptr);
    driver.click("start");
    REQUIRE(driver.table().players == 4);
    CHECK(driver.match().company.players[3].name == "Davi");
}

TEST_CASE("a pack's mistakes are all listed, hide no other pack, and can be mended in place") {
    Driver driver;
    const QString folder = driver.household().folders().packs();
    QDir{}.mkpath(folder);
    QByteArray text = io::basePackText();
    io::replaceFile(folder + "/mine.json", QByteArray{text}
                                               .replace("\"copies\": 10", "\"copies\": 2.5")
                                               .replace("\"heat\"", "\"haet\""));
    driver.click("New game");
    driver.click("packs");
    CHECK(driver.find("Four") != nullptr);
    driver.click("mine.json");
    CHECK(driver.everythingReadable().contains("cards[salmon].copies"));
    CHECK(driver.everythingReadable().contains("Did you mean “heat”?"));

    io::replaceFile(folder + "/mine.json", text.replace("\"copies\": 10", "\"copies\": 30"));
    driver.click("Check it again");
    driver.click("start");
    CHECK(driver.table().deckSizes[Deck::Food] == 48);
}
