#include "driver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "window/shell/options.hpp"
#include "words/languages.hpp"
#include "words/names.hpp"
#include "words/narration.hpp"

#include <QRegularExpression>
#include <QTextEdit>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("names appear as typed, on the table and in the log") {
    const QString name = GENERATE(as<QString>{}, "João", "<b>A&B</b>", "%2", "%n %1", "🦊 Zé");
    Driver driver;
    driver.click("New game");
    driver.click("Name of player 1");
    driver.type(name);
    driver.click("Who starts?: The youngest");
    driver.click("Who is that?: " + name);
    driver.click("Start the game");
    CHECK(driver.scene().stage.title == name + "'s turn");
    driver.give(Draw{Deck::Food});
    driver.click("Log");
    CHECK(driver.window()
              .sheet()
              ->findChild<QTextEdit*>()
              ->property("plainText")
              .toString()
              .contains(name + " draws from the Food deck."));
}

TEST_CASE("a missing name is filled in, and one that runs right to left is fenced in") {
    io::Match match = matchAt(Scenario{}.weather("cold_day"));
    match.company.players = {{""}, {"שרה"}};
    Driver driver;
    driver.open(match);
    CHECK(driver.scene().stage.title == "Player 1's turn");
    CHECK(words::Wording{driver.match()}.winners({{1}, Ending::ReachedTarget}) ==
          QChar{0x2068} + QString{"שרה"} + QChar{0x2069} + " wins!");
}

TEST_CASE("with three empty decks, nothing suggests a draw") {
    Driver driver;
    driver.open(matchAt(Scenario{}
                            .weather("cold_day")
                            .hand(0, {"fox"})
                            .drain(Deck::Cabin)
                            .drain(Deck::Food)
                            .drain(Deck::Special)));
    CHECK(driver.scene().prompt == "You can play a card.");
}

TEST_CASE("the table suggests a raid only when one is possible") {
    const bool neighbourHasFood = GENERATE(false, true);
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").cabin(neighbourHasFood ? 1 : 0, {"broth"})));
    driver.showHand();
    CHECK(driver.everythingReadable().contains("raid a neighbour") == neighbourHasFood);
}

TEST_CASE("the language changes in the middle of a game, cards included") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    driver.showHand();
    driver.click("Menu");
    driver.click("Settings");
    driver.click("Language: Português");
    driver.click("close");
    driver.click("close");
    driver.watch();
    CHECK(driver.offers("Águia Veloz"));
    CHECK(contains(driver.everythingReadable(), "Última rodada"));
    CHECK(driver.preferences().get().language == "pt_BR");
}

TEST_CASE("the command line's mistakes are named") {
    words::useLanguage("en");
    const auto read = [](const QString& line) {
        return window::readOptions(("nevasca " + line).split(u' '));
    };
    const window::Options good = read("--players 4 --seed 7 --language pt_BR");
    CHECK(isEmpty(good.error));
    CHECK(good.players == 4);
    CHECK(good.seed == 7U);
    CHECK(contains(read("--help").reply, "--players"));
    for (const char* bad : {"--players 5", "--players 2.5", "--seed -1", "--seed 9007199254740992",
                            "--language xx", "--colour"}) {
        CHECK(contains(read(bad).error, QString{bad}.section(u' ', -1).remove("--")));
    }
}
