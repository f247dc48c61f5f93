#include "driver.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"
#include "support/scratch.hpp"
#include "words/names.hpp"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

namespace nevasca::test {
namespace {

io::Match anaStartsWith(const rules::HouseRules& house) {
    rules::Setup setup = seeded(2, 1);
    setup.first = 0;
    setup.house = house;
    setup.stack.cards[rules::Deck::Cabin] = {card("fox")};
    setup.stack.weather = {weather("cold_day")};
    setup.stack.dice = {1, 2};
    return matchOf(setup);
}

void drawAndEndTurn(Driver& driver) {
    while (driver.table().phase == rules::Phase::Draw) {
        driver.give(rules::Draw{rules::Deck::Food});
    }
    driver.give(rules::EndTurn{});
}

TEST_CASE("a preset is chosen in one row, shown on the table and remembered") {
    const Scratch scratch;
    {
        Driver driver{scratch.path()};
        driver.click("New game");
        driver.click("House rules: Quick game");
        driver.click("Start the game");
        CHECK(driver.table().house == houseRulesOf(storage::Preset::Quick, {}));
        CHECK(contains(driver.find("House rules")->accessibleDescription(), "only 4 Food"));
        driver.press(Qt::Key_F1);
        CHECK(contains(driver.everythingReadable(), "The first of a kind takes 6"));
    }
    Driver later{scratch.path()};
    later.click("New game");
    later.click("Mode: Ice Clock");
    later.click("Start the game");
    CHECK(later.table().house ==
          rules::HouseRules{.firstDifficulty = 6, .mostSpecials = 2, .furyCounts = true});
    later.window().run(window::MenuOption::NewGame);
    later.click("House rules: As printed");
    later.click("Start the game");
    CHECK_FALSE(later.offers("House rules"));
}

TEST_CASE("a table's own rules and one seat's help reach the game") {
    Driver driver;
    driver.click("New game");
    driver.clickStartingWith("House rules: Our own");
    driver.click("Opening hand: 0");
    driver.click("Fair finish: Yes");
    driver.click("Done");
    driver.clickStartingWith("Give someone a bonus");
    driver.click(words::shortened(words::defaultName(1, {})) + ": +2");
    driver.click(words::shortened(words::defaultName(0, {})) + ": Hints");
    driver.click(words::shortened(words::defaultName(1, {})) + ": Open hand");
    driver.click("Done");
    driver.click("Start the game");
    CHECK(driver.table().house ==
          rules::HouseRules{.openingHand = 0, .fairFinish = true, .help = {{0, 2}}});
    const io::Company& company = driver.match().company;
    CHECK((!company.hintsFor(0) && company.hintsFor(1)));
    CHECK(company.secrecyOf(0) == io::Secrecy::HandOver);
    CHECK(company.secrecyOf(1) == io::Secrecy::Open);
}

TEST_CASE("the preset for small children asks who gets help, and takes it away with itself") {
    Driver driver;
    driver.click("New game");
    driver.click("House rules: With small children");
    CHECK(contains(driver.everythingReadable(), "Who gets a bonus?"));
    driver.click("Done");
    CHECK(contains(driver.everythingReadable(), "(+1)"));
    driver.click("House rules: Even seats");
    driver.click("Start the game");
    CHECK(driver.table().house == houseRulesOf(storage::Preset::EvenSeats, {}));
}

TEST_CASE("help is itemised in a sum, and is not taken for the weather") {
    Driver driver;
    driver.start(anaStartsWith({.help = {{2, 0}}}));
    for (int draw = 0; draw < rules::drawsPerTurn; ++draw) {
        driver.give(rules::Draw{rules::Deck::Food});
    }
    driver.give(rules::Equip{card("fox")});
    CHECK(contains(driver.everythingReadable(), "(Help)"));
    CHECK_FALSE(contains(driver.everythingReadable(), QRegularExpression{R"(Cold Day\W*, \+2)"}));
}

TEST_CASE("one seat alone has an open hand and hints") {
    io::Match match = anaStartsWith({});
    match.company = {{{"Ana"}, {.name = "Bia", .hints = true, .openHand = true}},
                     GENERATE(io::Secrecy::HandOver, io::Secrecy::HoldToLook),
                     false};
    Driver driver;
    driver.start(match);
    CHECK_FALSE(driver.showsHand());
    CHECK_FALSE(driver.scene().handBar.hint);
    CHECK_FALSE(driver.scene().cabins[0].browse);
    CHECK(driver.scene().cabins[1].browse);
    drawAndEndTurn(driver);
    REQUIRE(driver.table().turn == 1);
    CHECK(driver.showsHand());
    CHECK(driver.scene().handBar.hint);
    drawAndEndTurn(driver);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("a look at an open hand never leads back to a secret one") {
    io::Match match = anaStartsWith({});
    match.company.players[1].openHand = true;
    Driver driver;
    driver.start(match);
    driver.showHand();
    driver.click(play::Browse{1});
    CHECK(driver.scene().handBar.owner == 1);
    driver.click(rules::Draw{rules::Deck::Food});
    CHECK(driver.moves() == 1);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("the rulebook opens at its top and the log at its end") {
    io::Match match = anaStartsWith({.lastFoodSafe = true});
    rules::Random random{1};
    playRandomly(match.game, random, 60);
    Driver driver;
    driver.open(match);
    const auto bar = [&] {
        return driver.window().sheet()->findChild<QTextBrowser*>()->verticalScrollBar();
    };
    driver.click("Log");
    settle();
    CHECK((bar()->value() > 0 && bar()->value() == bar()->maximum()));
    driver.window().run(window::MenuOption::Rules);
    driver.click("Page: Rules");
    CHECK((bar()->maximum() > 0 && bar()->value() < bar()->singleStep()));
}

TEST_CASE("a seat is renamed in mid-game") {
    Driver driver;
    driver.start(anaStartsWith({}));
    driver.window().run(window::MenuOption::Players);
    driver.click("Name of player 2");
    driver.press(Qt::Key_End);
    driver.type("nca");
    driver.click("close");
    CHECK(contains(driver.scene().cabins[1].name, "Bianca"));
    CHECK(driver.match().company.players[1].name == "Bianca");
}

TEST_CASE("a small child goes first with an open hand, whichever seat it is moved to") {
    Driver driver;
    driver.click("New game");
    driver.click("House rules: With small children");
    driver.click("Player 2: No help");
    driver.click("Player 1: +1");
    driver.click("Done");
    driver.click("Start the game");
    CHECK(driver.game().record().setup.first == 0);
    CHECK(driver.match().company.secrecyOf(0) == io::Secrecy::Open);
    CHECK(driver.match().company.secrecyOf(1) == io::Secrecy::HandOver);
}

TEST_CASE("each house rule's note describes the answer that is chosen") {
    Driver driver;
    driver.click("New game");
    driver.click("House rules: Our own…");
    CHECK(driver.offers("Food to win: 6 (usual)"));
    CHECK(contains(driver.everythingReadable(), "only Food can be stolen"));
    driver.click("The last Food is safe: Yes");
    CHECK(contains(driver.everythingReadable(), "only one Food cannot be raided"));
}

TEST_CASE("the next set-up has the name that a seat was given in mid-game") {
    Driver driver;
    driver.click("New game");
    driver.click("Start the game");
    driver.window().run(window::MenuOption::Players);
    driver.click("Name of player 2");
    driver.press(Qt::CTRL | Qt::Key_A);
    driver.type("Rita");
    driver.window().run(window::MenuOption::NewGame);
    driver.click("Start the game");
    CHECK(driver.match().company.players[1].name == "Rita");
}

} // namespace
} // namespace nevasca::test
