#include "driver.hpp"
#include "storage/scoreboard.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "words/languages.hpp"

#include <nevasca/io/files.hpp>

#include <QDirIterator>
#include <QDropEvent>
#include <QMimeData>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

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
        driver.showHand();
        left = driver.game().record();
        CHECK(driver.window().close());
    }
    Driver driver{home.path()};
    driver.click("Continue");
    CHECK(driver.game().record() == *left);
    CHECK_FALSE(driver.showsHand());
    CHECK(contains(driver.everythingReadable(), "Bia, defend your cabin!"));
}

TEST_CASE("a damaged autosave is reported, and Continue offers the last good one") {
    const QTemporaryDir home;
    QByteArray newest;
    {
        Driver driver{home.path()};
        driver.start(matchOf(seeded(2, 1)));
        for (int draws = 0; draws < 2; ++draws) {
            driver.give(Draw{Deck::Food});
            driver.awaitWrites();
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
    driver.click("Continue");
    CHECK(driver.offers("notice"));
    CHECK(driver.game().record().moves.size() == 1);
}

TEST_CASE("damaged settings are reported in the player's language") {
    const QTemporaryDir root;
    const auto folders = storage::Folders::under(root.path());
    storage::Autosaver autosaver;
    window::Preferences{folders, autosaver, "en"}.set(&storage::Settings::language, "es");
    autosaver.flush();
    const auto languageWith = [&](const QString& option) {
        const window::Preferences preferences{folders, autosaver, option};
        return words::currentLanguage();
    };
    CHECK(languageWith({}) == "es");
    CHECK(languageWith("en") == "en");

    QDirIterator settings{
        root.path(), {"settings.json"}, QDir::Files, QDirIterator::Subdirectories};
    io::replaceFile(settings.next(), "{");
    const io::Problems problems =
        window::Preferences{folders, autosaver, "pt_BR"}.openingProblems();
    REQUIRE(problems.size() == 1);
    CHECK(contains(problems.front().text(), u"está danificado"));
}

TEST_CASE("a saved game opens hidden, unless the hand is secret from nobody") {
    io::Match match = matchAt(Scenario{}.weather("cold_day"));
    const auto [secrecy, neighbour, isSecret] =
        GENERATE(std::tuple{io::Secrecy::HandOver, io::PlayerKind::Human, true},
                 std::tuple{io::Secrecy::Open, io::PlayerKind::Human, false},
                 std::tuple{io::Secrecy::HandOver, io::PlayerKind::Easy, false});
    match.company.secrecy = secrecy;
    match.company.players[1].kind = neighbour;
    Driver driver;
    driver.open(match);
    CHECK(driver.showsHand() == !isSecret);
    CHECK((driver.find("Show my hand") != nullptr) == isSecret);
}

TEST_CASE("a new game and the lesson both leave an unfinished game where it can be found") {
    Driver driver;
    driver.open(playedMatch(3, 1, [](const Table& table) { return table.round() == 4; }));
    const Record unfinished = driver.game().record();
    driver.window().run(window::MenuOption::Lesson);
    driver.click("Menu");
    driver.click("Title screen");
    CHECK(driver.offers("Continue, Ana, Bia, Caio · Round 4 of 8"));
    driver.click("New game");
    CHECK(contains(driver.everythingReadable(), "Your unfinished game is kept"));
    driver.click("Start the game");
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
    driver.chooseFile(driver.pathOf("Ana vs. João"));
    const QString path = driver.pathOf("Ana vs. João.nevasca");
    driver.click("notice");
    driver.start(matchOf(seeded(2, 9)));

    SECTION("recent") {
        driver.window().run(window::MenuOption::OpenGame);
        driver.click("Ana vs. João.nevasca");
    }
    SECTION("dialog") {
        driver.window().run(window::MenuOption::OpenGame);
        driver.clickStartingWith("Choose a file");
        driver.chooseFile(path);
    }
    SECTION("drop") { dropOn(driver, path); }
    CHECK(driver.game().record() == saved);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("a file that cannot be opened says why, and the game on the table goes on") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    QByteArray bytes = io::writeMatch(driver.match());
    bytes.replace(bytes.indexOf('2', bytes.indexOf("\"version\"")), 1, "99");
    io::replaceFile(driver.pathOf("newer.nevasca"), bytes);
    dropOn(driver, driver.pathOf("newer.nevasca"));
    CHECK(contains(driver.everythingReadable(), "newer.nevasca"));
    CHECK(contains(driver.everythingReadable(), "99"));
    CHECK(io::readFile(driver.pathOf("newer.nevasca"), io::maxGameBytes) == bytes);
    driver.click("close");
    CHECK_NOTHROW(driver.give(Attack{1}));
}

TEST_CASE("a failed autosave stays in view until it works, and leaving or quitting asks first") {
    Driver driver;
    const QString folder = driver.preferences().folders().data;
    io::replaceFile(folder, "a file where the folder should be");
    driver.start(matchOf(seeded(2, 1)));
    driver.awaitWrites();
    CHECK(contains(driver.find("alarm")->accessibleName(), "its folder is missing"));
    driver.click("alarm");
    driver.give(Draw{Deck::Food});
    CHECK(driver.find("alarm")->accessibleName() == "Not saved!");

    SECTION("it works again") {
        REQUIRE(QFile::remove(folder));
        driver.awaitWrites();
        CHECK_FALSE(driver.offers("alarm"));
        CHECK(driver.window().close());
    }
    SECTION("the game is left, and is written later") {
        driver.window().run(window::MenuOption::Title);
        driver.click("Leave anyway");
        REQUIRE(QFile::remove(folder));
        CHECK(io::loadMatch(driver.autosaves().at(0)).game.record().moves.size() == 1);
    }
    SECTION("it is saved elsewhere on quitting") {
        CHECK_FALSE(driver.window().close());
        driver.click("Save somewhere else…");
        driver.chooseFile(driver.pathOf("rescued"));
        CHECK(io::loadMatch(driver.pathOf("rescued.nevasca")).game.record().moves.size() == 1);
        driver.waitUntil([&] { return !driver.window().isVisible(); });
    }
}

TEST_CASE("a result that the scoreboard could not take is counted once it can") {
    Driver driver;
    const storage::Folders& folders = driver.preferences().folders();
    REQUIRE(QDir{}.mkpath(folders.data + "/scoreboard.json"));
    io::Match match = playedMatch(2, 1, [](const Table& table) { return hasReachedTarget(table); });
    driver.open(match);
    driver.watch();
    while (!isOver(driver.game())) {
        driver.give(driver.game().legal().back());
    }
    driver.awaitWrites();
    CHECK(startsWith(driver.find("alarm")->accessibleName(), "The scoreboard could not be saved."));
    REQUIRE(QDir{}.rmdir(folders.data + "/scoreboard.json"));
    driver.awaitWrites();
    CHECK(storage::readScoreboard(folders).size() == 2);
}

TEST_CASE("the set-up remembers the last table") {
    const QTemporaryDir home;
    {
        Driver driver{home.path()};
        driver.click("New game");
        driver.click("Players: 3");
        driver.click("Name of player 2");
        driver.type("João");
        for (const char* option :
             {"Player 3: Hard", "Mode: Ice Clock", "Rounds: 6", "Hands: Hold to look",
              "Who starts?: The youngest", "Who is that?: João", "Start the game"}) {
            driver.click(option);
        }
    }
    Driver driver{home.path()};
    driver.click("New game");
    driver.click("Start the game");
    CHECK(driver.match().company ==
          io::Company{{{"Player 1"},
                       {"João"},
                       {"Tito", io::PlayerKind::Hard, {}, {}, bots::Character::Builder}},
                      io::Secrecy::HoldToLook});
    CHECK(driver.table().rounds == 6);
    CHECK(driver.table().target == 0);
    CHECK(driver.table().first == 1);
}

TEST_CASE("a free plot at the set-up adds a player, ready to be named") {
    Driver driver;
    driver.click("New game");
    for (const char* name : {"Caio", "Davi"}) {
        driver.click("Add a player");
        driver.type(name);
    }
    CHECK_FALSE(driver.offers("Add a player"));
    driver.click("Start the game");
    REQUIRE(driver.table().players == 4);
    CHECK(driver.match().company.players[3].name == "Davi");
}

TEST_CASE("a pack's mistakes are all listed, hide no other pack, and can be mended in place") {
    Driver driver;
    const QString folder = driver.preferences().folders().packs();
    QDir{}.mkpath(folder);
    QByteArray text = io::basePackText();
    io::replaceFile(folder + "/mine.json", QByteArray{text}
                                               .replace("\"copies\": 10", "\"copies\": 2.5")
                                               .replace("\"heat\"", "\"haet\""));
    driver.click("New game");
    driver.click(words::nameOf(*io::basePack()));
    CHECK(driver.offers("Four"));
    driver.click("mine.json");
    CHECK(contains(driver.everythingReadable(), "cards[salmon].copies"));
    CHECK(contains(driver.everythingReadable(), "Did you mean “heat”?"));

    io::replaceFile(folder + "/mine.json", text.replace("\"copies\": 10", "\"copies\": 30"));
    driver.click("Check it again");
    driver.click("Start the game");
    CHECK(driver.table().deckSizes[Deck::Food] == 48);
}

TEST_CASE("a file and an autosave stay one game unless they go different ways, with no question") {
    Driver driver;
    driver.start(matchOf(seeded(2, 1)));
    io::Match inFile = driver.match();
    driver.give(Draw{Deck::Cabin});
    const Record played = driver.game().record();
    if (GENERATE(true, false)) {
        driver.window().run(window::MenuOption::Title);
    }
    const auto openAfter = [&](std::initializer_list<Deck> draws) {
        for (const Deck deck : draws) {
            inFile.game.apply(Draw{deck});
        }
        io::saveMatch(inFile, driver.pathOf("ours.nevasca"));
        dropOn(driver, driver.pathOf("ours.nevasca"));
        REQUIRE(driver.window().sheet() == nullptr);
    };
    SECTION("the file is behind") {
        openAfter({});
        CHECK(driver.game().record() == played);
        CHECK(driver.autosaves().size() == 1);
    }
    SECTION("the file is ahead") {
        openAfter({Deck::Cabin, Deck::Food});
        CHECK(driver.game().record() == inFile.game.record());
        CHECK(driver.autosaves().size() == 1);
    }
    SECTION("they have parted") {
        openAfter({Deck::Food});
        CHECK(driver.game().record() == inFile.game.record());
        REQUIRE(driver.autosaves().size() == 2);
        CHECK(io::loadMatch(driver.autosaves().front()).game.record() == played);
    }
}

TEST_CASE("the oldest of seventy kept games can be reached") {
    Driver driver;
    for (std::uint64_t seed = 1; seed <= 70; ++seed) {
        io::Match match = matchOf(seeded(2, seed));
        match.company.players[0].name = QString{"Game %1."}.arg(seed);
        storage::GameFile{driver.preferences().folders()}.write(match);
    }
    driver.click("Open a game");
    CHECK_FALSE(contains(driver.everythingReadable(), "Game 60."));
    driver.click("Previous page");
    driver.clickStartingWith("Game 1.");
    CHECK(driver.game().record().setup.seed == 1);
}

TEST_CASE("adding the ending never replaces a file unasked") {
    Driver driver;
    io::replaceFile(driver.pathOf("ours.nevasca"), "precious");
    driver.start(matchOf(seeded(2, 1)));
    driver.press(Qt::CTRL | Qt::Key_S);
    driver.chooseFile(driver.pathOf("ours"));
    CHECK(io::readFile(driver.pathOf("ours.nevasca"), 100) == "precious");
    CHECK(io::loadMatch(driver.pathOf("ours 2.nevasca")).game.table().players == 2);
}

TEST_CASE("damage to the settings and to a kept game are both reported") {
    const QTemporaryDir home;
    Driver{home.path()}.start(matchOf(seeded(2, 1)));
    for (QDirIterator files{home.path(),
                            {"settings.json", "*.nevasca"},
                            QDir::Files,
                            QDirIterator::Subdirectories};
         files.hasNext();) {
        io::replaceFile(files.next(), "{");
    }
    const Driver driver{home.path()};
    REQUIRE(driver.offers("notice"));
    CHECK(contains(driver.find("notice")->accessibleName(), "settings.json"));
    CHECK(contains(driver.find("notice")->accessibleName(), ".nevasca"));
}

TEST_CASE("a failed test with no history still shows its dice and its choices") {
    Driver driver;
    driver.open(matchAt(Scenario{}
                            .weather("lost_traveller")
                            .hand(0, {"fox"})
                            .cabin(0, {"campfire"})
                            .dice({1, 2})
                            .play(Equip{card("fox")})));
    CHECK(driver.offers("Ana's die shows 2"));
    CHECK(endsWith(driver.controlFor(FlipHeat{})->accessibleName(), "72% · 1 left"));
}

TEST_CASE("the scoreboard keeps computers apart, and renames, removes and brings back") {
    Driver driver;
    io::Match match = playedMatch(2, 1);
    match.company.players[1].kind = io::PlayerKind::Easy;
    storage::recordResult(driver.preferences().folders(), match);
    driver.click("Scoreboard");
    CHECK(driver.everythingReadable().indexOf("Bia · Easy") >
          driver.everythingReadable().indexOf("Computers"));
    driver.click("Rename or remove Ana");
    driver.type("lu");
    driver.click("Rename");
    driver.clickStartingWith("Rename or remove Bia");
    driver.click("Remove");
    const auto standings = storage::readScoreboard(driver.preferences().folders());
    REQUIRE(standings.size() == 1);
    CHECK(standings[0].name == "Analu");
    driver.click("Undo: bring Bia back");
    CHECK(storage::readScoreboard(driver.preferences().folders()).size() == 2);
}
