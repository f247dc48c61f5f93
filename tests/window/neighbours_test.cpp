#include "driver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "ui/picture.hpp"
#include "window/setup/casting.hpp"
#include "words/names.hpp"
#include "words/neighbours.hpp"

#include <QFile>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using bots::Character;
using words::Mood;
using words::Occasion;

namespace {

io::Match withCharacter(io::Match match, Seat seat, Character character) {
    match.company.players[seat] = {
        .name = {}, .kind = io::PlayerKind::Normal, .character = character};
    return match;
}

std::string namesIn(const io::Company& company) {
    QStringList names;
    for (const io::Player& player : words::withSettledNames(company).players) {
        names << player.name;
    }
    return names.join(", ").toStdString();
}

play::NeighbourScene neighbourAt(const Driver& driver, Seat seat) {
    return driver.scene().cabins[seat].neighbour.value_or(play::NeighbourScene{});
}

void raid(Driver& driver) {
    driver.give(Attack{1});
    driver.commit(Pass{});
    driver.waitUntil([&] {
        driver.watch();
        return driver.table().phase == Phase::Act;
    });
}

} // namespace

TEST_CASE("the set-up seats different characters, and keeps a person's name for the person") {
    const QTemporaryDir home;
    {
        Driver driver{home.path()};
        driver.click("New game");
        driver.click("Players: 4");
        driver.click("Name of player 2");
        driver.type("Bia");
        for (const char* option :
             {"Bia: Easy", "Player 3: Normal", "Player 4: Hard", "Character of Dalva",
              "No character", "Character of Kika", "Close", "Start the game"}) {
            driver.clickStartingWith(option);
        }
        CHECK(namesIn(driver.match().company) == "Player 1, Tito, Kika, Robot 4");
        CHECK(driver.offers("Kika: The raider"));
    }
    Driver driver{home.path()};
    driver.click("Continue");
    CHECK(driver.match().company.players[1].character == Character::Builder);
    CHECK_FALSE(driver.match().company.players[3].character);
    driver.window().run(window::MenuOption::NewGame);
    for (const char* option :
         {"Tito: Person", "Character of Kika", "Dalva: The cook", "Start the game"}) {
        driver.clickStartingWith(option);
    }
    CHECK(namesIn(driver.match().company) == "Player 1, Bia, Dalva, Robot 4");
    CHECK_FALSE(driver.match().company.players[1].character);
}

TEST_CASE("in mid-game a name follows its character, unless it was typed") {
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day")));
    driver.window().run(window::MenuOption::Players);
    driver.click("Bia: Easy");
    driver.click("close");
    CHECK(namesIn(driver.match().company) == "Ana, Tito");

    driver.window().run(window::MenuOption::Players);
    driver.clickStartingWith("Character of Tito");
    driver.clickStartingWith("Kika");
    driver.click("Name of player 2");
    driver.type("Zeca");
    driver.clickStartingWith("Character of Zeca");
    driver.clickStartingWith("Dalva");
    CHECK(namesIn(driver.match().company) == "Ana, Zeca");
    CHECK(driver.match().company.players[1].character == Character::Cook);
    driver.click("Zeca: Person");
    CHECK(driver.match().company.players[1] == io::Player{"Bia"});
}

TEST_CASE("a person who has a character's name keeps it") {
    io::Company company{{{}, {"TITO"}, {}}};
    window::handSeatTo(company, 0, io::PlayerKind::Easy);
    CHECK(namesIn(company) == "Kika, TITO, Player 3");
    window::cast(company, 0, Character::Builder);
    CHECK(namesIn(company) == "Tito 2, TITO, Player 3");
}

TEST_CASE("a seat that returns to the set-up does not bring a second of a character") {
    Driver driver;
    for (const char* option : {"New game", "Players: 3", "Player 3: Easy", "Players: 2",
                               "Player 2: Easy", "Players: 3", "Start the game"}) {
        driver.click(option);
    }
    CHECK(namesIn(driver.match().company) == "Player 1, Tito, Kika");
}

TEST_CASE("a robbed character complains for a while, and what it said can still be read") {
    Driver driver;
    driver.open(withCharacter(beforeRaid("breeze"), 1, Character::Cook));
    CHECK(neighbourAt(driver, 1) == play::NeighbourScene{Character::Cook});
    QStringList announced;
    QObject::connect(&driver.screen().game(), &play::GameController::announced, &driver.screen(),
                     [&](const QString& text) { announced << text; });
    raid(driver);
    const play::NeighbourScene robbed = neighbourAt(driver, 1);
    CHECK(robbed.mood == Mood::Upset);
    CHECK(robbed.isSpeaking);
    CHECK(contains(remarksOf(Character::Cook, Occasion::Robbed), robbed.remark));
    CHECK(isEmpty(announced.filter(robbed.remark)));

    driver.pointAt(nullptr);
    const QImage speaking = driver.picture();
    driver.wait(5000);
    CHECK(neighbourAt(driver, 1) ==
          play::NeighbourScene{Character::Cook, Mood::Calm, robbed.remark});
    CHECK(differentPictures(driver.picture(), speaking));
    CHECK(contains(driver.everythingReadable(), robbed.remark));

    int changes = 0;
    QObject::connect(&driver.screen().game(), &play::GameController::changed, &driver.screen(),
                     [&] { ++changes; });
    driver.wait(20000);
    CHECK(changes == 0);
}

TEST_CASE("a character looks and speaks the same whatever it holds") {
    const auto sights = [](Ids holds) {
        Driver driver;
        driver.open(withCharacter(matchAt(Scenario{}
                                              .weather("lost_traveller")
                                              .hand(0, {"snowball"})
                                              .hand(1, holds)
                                              .cabin(1, {"salmon"}),
                                          {4, 4, 3, 3}),
                                  1, Character::Raider));
        std::vector<Sight> seen;
        const auto look = [&] { seen.push_back(driver.sight()); };
        look();
        raid(driver);
        CHECK(neighbourAt(driver, 1).isSpeaking);
        look();
        driver.wait(5000);
        look();
        return seen;
    };
    CHECK(sameSights(sights({"rune_of_fury", "hunter", "salmon", "salmon", "salmon"}),
                     sights({"breeze", "owl", "salmon", "broth", "pancakes"})));
}

TEST_CASE("characters take their leave on the results, and come to the rematch") {
    const io::Match finished =
        withCharacter(withCharacter(playedMatch(2, 3), 0, Character::Cook), 1, Character::Raider);
    Driver driver;
    driver.open(finished);
    for (const auto& [seat, character] : {std::pair{0, Character::Cook}, {1, Character::Raider}}) {
        const bool won = resultOf(driver.table()).winners.contains(seat);
        const QString farewell = words::farewellOf(character, driver.table(), seat);
        CHECK(contains(remarksOf(character, won ? Occasion::Won : Occasion::Lost), farewell));
        CHECK(contains(driver.everythingReadable(), u'“' + farewell));
    }
    driver.window().run(window::MenuOption::Rematch);
    CHECK(driver.match().company == words::withSettledNames(finished.company));
}

TEST_CASE("every character has a face of its own for each mood") {
    QList<QImage> seen;
    for (const Character character : bots::allCharacters) {
        for (const Mood mood : {Mood::Calm, Mood::Glad, Mood::Upset}) {
            const QStringList layers = portraitOf(character, mood);
            for (const QString& layer : layers) {
                CHECK(QFile::exists(ui::builtInPicture(layer)));
            }
            const QImage face = ui::renderPicture(ui::builtInPicture(layers.back()), {36, 36});
            CHECK_FALSE(contains(seen, face));
            seen << face;
        }
    }
}
