#include "driver.hpp"
#include "positions.hpp"
#include "storage/scoreboard.hpp"
#include "support/catch.hpp"
#include "words/languages.hpp"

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
        driver.click(play::Request::ShowHand);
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
            REQUIRE(driver.window().savedGames().playing.lock()->flush());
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
    window::Preferences{folders, "en"}.update(
        [](storage::Settings& settings) { settings.language = "es"; });
    const auto languageWith = [&](const QString& option) {
        const window::Preferences preferences{folders, option};
        return words::currentLanguage();
    };
    CHECK(languageWith({}) == "es");
    CHECK(languageWith("en") == "en");

    QDirIterator settings{
        root.path(), {"settings.json"}, QDir::Files, QDirIterator::Subdirectories};
    io::replaceFile(settings.next(), "{");
    const io::Problems problems = window::Preferences{folders, "pt_BR"}.openingProblems();
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().text().contains(u"está danificado"));
}

TEST_CASE("a saved game opens hidden, unless the hand is secret from nobody") {
    io::Match match = matchAt(Scenario{}.weather("cold_day"));
    const auto [secrecy, neighbour, isSecret] =
        GENERATE(std::tuple{io::Secrecy::HandOver, io::Control::Human, true},
                 std::tuple{io::Secrecy::Open, io::Control::Human, false},
                 std::tuple{io::Secrecy::HandOver, io::Control::Easy, false});
    match.company.secrecy = secrecy;
    match.company.players[1].control = neighbour;
    Driver driver;
    driver.open(match);
    CHECK(driver.showsHand() == !isSecret);
    CHECK((driver.find("Pass the mouse to Ana") != nullptr) == isSecret);
}

TEST_CASE("a new game and the lesson both leave an unfinished game where it can be found") {
    Driver driver;
    driver.open(playedMatch(3, 1, [](const Table& table) { return table.round() == 4; }));
    const Record unfinished = driver.game().record();
    driver.window().run(window::Action::Lesson);
    driver.click("Menu");
    driver.click("Title screen");
    CHECK(driver.find("Continue, Ana, Bia, Caio · Round 4 of 8") != nullptr);
    driver.click("New game");
    CHECK(driver.everythingReadable().contains("Your unfinished game is kept"));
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
    chooseInDialog(driver, driver.pathOf("Ana vs. João"));
    const QString path = driver.pathOf("Ana vs. João.nevasca");
    driver.click("notice");
    driver.give(Pass{});

    SECTION("recent") {
        driver.window().run(window::Action::OpenGame);
        driver.click("Ana vs. João.nevasca");
    }
    SECTION("dialog") {
        driver.window().run(window::Action::OpenGame);
        driver.click("Choose a file");
        chooseInDialog(driver, path);
    }
    SECTION("drop") { dropOn(driver, path); }
    driver.click("Go back to the file");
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
    io::replaceFile(driver.preferences().folders().data, "a file where the folder should be");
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
        driver.click("Name of player 2");
        driver.type("João");
        for (const char* option : {"Player 3: Hard", "Mode: Ice Clock", "Rounds: 6",
                                   "Hands: Hold to look", "Who starts?: João", "Start the game"}) {
            driver.click(option);
        }
    }
    Driver driver{home.path()};
    driver.click("New game");
    driver.click("Start the game");
    CHECK(driver.match().company ==
          io::Company{
              {{"Player 1"}, {"João"}, {"Tito", io::Control::Hard, {}, {}, io::Character::Builder}},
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
    CHECK(driver.find("Add a player") == nullptr);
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
    CHECK(driver.find("Four") != nullptr);
    driver.click("mine.json");
    CHECK(driver.everythingReadable().contains("cards[salmon].copies"));
    CHECK(driver.everythingReadable().contains("Did you mean “heat”?"));

    io::replaceFile(folder + "/mine.json", text.replace("\"copies\": 10", "\"copies\": 30"));
    driver.click("Check it again");
    driver.click("Start the game");
    CHECK(driver.table().deckSizes[Deck::Food] == 48);
}

TEST_CASE("one file, opened three times, is one kept game") {
    Driver driver;
    const io::Match match =
        playedMatch(2, 1, [](const Table& table) { return table.round() == 3; });
    for (int times = 0; times < 3; ++times) {
        driver.open(match);
        driver.give(Draw{Deck::Cabin});
    }
    driver.window().openFile(driver.pathOf("opened.nevasca"));
    settle();
    driver.click("Go on from the last move");
    CHECK(driver.moves() == match.game.record().moves.size() + 1);
    driver.window().run(window::Action::Title);
    CHECK(storage::findKeptGames(driver.preferences().folders()).games.size() == 1);
}

TEST_CASE("the oldest of seventy kept games can be reached") {
    Driver driver;
    for (std::uint64_t seed = 1; seed <= 70; ++seed) {
        io::Match match = matchOf(seeded(2, seed));
        match.company.players[0].name = QString{"Game %1."}.arg(seed);
        storage::Autosave{driver.preferences().folders()}.save(match);
    }
    driver.click("Open a game");
    driver.click("Game 1.");
    CHECK(driver.game().record().setup.seed == 1);
}

TEST_CASE("adding the ending never replaces a file unasked") {
    Driver driver;
    io::replaceFile(driver.pathOf("ours.nevasca"), "precious");
    driver.window().savedGames().save(matchOf(seeded(2, 1)), driver.pathOf("ours"));
    settle();
    CHECK(io::readFile(driver.pathOf("ours.nevasca"), 100) == "precious");
    driver.click("Replace");
    CHECK(io::loadMatch(driver.pathOf("ours.nevasca")).game.table().players == 2);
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
    REQUIRE(driver.find("notice") != nullptr);
    CHECK(driver.find("notice")->accessibleName().contains("settings.json"));
    CHECK(driver.find("notice")->accessibleName().contains(".nevasca"));
}

TEST_CASE("a failed test with no history still shows its dice and its choices") {
    Driver driver;
    driver.open(matchAt(Scenario{}
                            .weather("lost_traveller")
                            .hand(0, {"fox"})
                            .cabin(0, {"campfire"})
                            .dice({1, 2})
                            .play(Equip{card("fox")})));
    CHECK(driver.find("Ana's die shows 2") != nullptr);
    CHECK(driver.controlFor(FlipHeat{})->accessibleName().endsWith("72% · 1 left"));
}

TEST_CASE("the scoreboard keeps computers apart, and renames and removes") {
    Driver driver;
    io::Match match = playedMatch(2, 1);
    match.company.players[1].control = io::Control::Easy;
    storage::recordResult(driver.preferences().folders(), match);
    driver.click("Scoreboard");
    CHECK(driver.everythingReadable().indexOf("Bia · Easy") >
          driver.everythingReadable().indexOf("Computers"));
    driver.click("Rename or remove Ana");
    driver.type("lu");
    driver.click("Rename");
    driver.click("Rename or remove Bia");
    driver.clickRepeatedly(driver.find("Remove"), 3);
    CHECK(storage::readScoreboard(driver.preferences().folders()).size() == 2);
    driver.click("Yes, remove");
    const auto standings = storage::readScoreboard(driver.preferences().folders());
    REQUIRE(standings.size() == 1);
    CHECK(standings[0].name == "Analu");
}
