#include "driver.hpp"
#include "positions.hpp"
#include "support/catch.hpp"
#include "window/shell/options.hpp"
#include "words/languages.hpp"
#include "words/names.hpp"
#include "words/narration.hpp"

#include <QRegularExpression>
#include <QTextEdit>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

QStringList settled(const QStringList& names) {
    io::Company company;
    for (const QString& name : names) {
        company.players.push_back({name});
    }
    QStringList shown;
    for (const io::Player& player : words::withSettledNames(company).players) {
        shown << words::shortened(player.name);
    }
    return shown;
}

} // namespace

TEST_CASE("names appear as typed, on the table and in the log") {
    const QString name = GENERATE(as<QString>{}, "João", "<b>A&B</b>", "%2", "%n %1", "🦊 Zé");
    Driver driver;
    driver.click("New game");
    driver.click("Name of player 1");
    driver.type(name);
    driver.click("Who starts?: " + name);
    driver.click("Start the game");
    CHECK(driver.scene().strip.cover.heading == name + ", it's your turn!");
    driver.give(Draw{Deck::Food});
    driver.click("Log");
    CHECK(driver.window()
              .sheet()
              ->findChild<QTextEdit*>()
              ->property("plainText")
              .toString()
              .contains(name + " draws from the Food deck."));
}

TEST_CASE("long names are shortened between letters, and empty or repeated ones are told apart") {
    words::useLanguage("en");
    CHECK(words::shortened(QString{200, u'a'}) == QString{15, u'a'} + "…");
    CHECK(words::shortened(QString{16, u'a'}) == QString{16, u'a'});
    CHECK(words::shortened(QString{"🦊"}.repeated(20)) == QString{"🦊"}.repeated(15) + "…");
    CHECK(settled({" Ana ", "ana", "", "Ana"}) == QStringList{"Ana", "ana 2", "Player 3", "Ana 3"});
    CHECK(settled({"José", QString{"Jose"} + QChar{0x301}})[1].endsWith(" 2"));
    const QStringList twins = settled({QString{200, u'a'}, QString{201, u'a'}});
    CHECK(twins[0] != twins[1]);
}

TEST_CASE("a sum breaks only before a sign, and names what the weather cancels apart") {
    words::useLanguage("en");
    const words::Wording words{matchOf(seeded(2, 1))};
    const Sum sum{{3, 4}, {{card("fox"), 2, false}, {card("hunter"), 1, true}}};
    CHECK(words.sum(sum).simplified().startsWith("3 + 4 + 2 (Sneaky Fox) = 9"));
    CHECK_FALSE(words.sum(sum).section("9", 0, 0).contains(QRegularExpression{" [^+]"}));
    CHECK(words.cancelled(sum.bonuses).contains("Hunter"));
}

TEST_CASE("a missing name is filled in, and one that runs right to left is fenced in") {
    io::Match match = matchAt(Scenario{}.weather("cold_day"));
    match.company.players = {{""}, {"שרה"}};
    Driver driver;
    driver.open(match);
    CHECK(driver.scene().strip.cover.heading == "Pass the mouse to Player 1");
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

TEST_CASE("every effect has a symbol") {
    const auto hasSymbols = [](words::Subject subject) {
        const std::vector<words::Symbol> symbols = words::symbolsOf(base(), subject);
        return !symbols.empty() && std::ranges::all_of(symbols, [](const words::Symbol& symbol) {
            return std::ranges::all_of(symbol.icons, [](const QString& icon) {
                return QFile::exists(":/art/icons/" + icon + ".svg");
            });
        });
    };
    for (const CardId each : base().cards()) {
        CHECK(hasSymbols(each));
    }
    for (const WeatherId each : base().weather()) {
        CHECK(hasSymbols(each));
    }
}

TEST_CASE("the news tells what the others did since the player's last turn") {
    words::useLanguage("en");
    const io::Match match = matchOf(seeded(3, 1));
    const Events log{Stored{1, card("salmon")},
                     TurnEnded{1},
                     TurnEnded{0},
                     Equipped{1, card("fox")},
                     BattleFought{1, 0, {}, {}, card("broth")},
                     TurnEnded{1},
                     BattleFought{2, 0, {}, {}, {}},
                     TurnEnded{2}};
    CHECK(words::newsFor(0, words::Wording{match}, log) == QStringList{"Bia gained Sneaky Fox",
                                                                       "Bia stole Food from Ana",
                                                                       "Caio raided Ana in vain"});
}

TEST_CASE("the table suggests a raid only when one is possible") {
    const bool neighbourHasFood = GENERATE(false, true);
    Driver driver;
    driver.open(matchAt(Scenario{}.weather("cold_day").cabin(neighbourHasFood ? 1 : 0, {"broth"})));
    driver.click(play::Request::ShowHand);
    CHECK(driver.everythingReadable().contains("raid a neighbour") == neighbourHasFood);
}

TEST_CASE("the end explains a tie-break") {
    words::useLanguage("en");
    const io::Match match = matchOf(seeded(2, 1));
    Scenario scenario;
    scenario.cabin(0, {"salmon"}).cabin(1, {"broth", "owl"}).skipTurn().skipTurn();
    CHECK(words::Wording{match}.ending(scenario.table()) ==
          "Food is tied at 1, so Improvements (Animals, Food and Heat) decide: Bia has the most, "
          "with 2.");
}

TEST_CASE("a doubt is never rounded to a certainty") {
    words::useLanguage("en");
    CHECK(words::percent(1295.0 / 1296) == "99%");
    CHECK(words::percent(1.0 / 1296) == "1%");
    CHECK(words::percent(1) == "100%");
}

TEST_CASE("any Portuguese or Spanish locale finds its language") {
    CHECK(words::matchLanguage({"pt-PT"}) == "pt_BR");
    CHECK(words::matchLanguage({"pt_AO.UTF-8"}) == "pt_BR");
    CHECK(words::matchLanguage({"de", "es-419", "en"}) == "es");
    CHECK(words::matchLanguage({"ja"}).isEmpty());
}

TEST_CASE("the language changes in the middle of a game, cards included") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    driver.click(play::Request::ShowHand);
    driver.click("Menu");
    driver.click("Settings");
    driver.click("Language: Português");
    driver.click("close");
    driver.click("close");
    CHECK(driver.find("Águia Veloz") != nullptr);
    CHECK(driver.everythingReadable().contains("Rodada 8 de 8"));
    CHECK(driver.preferences().get().language == "pt_BR");
}

TEST_CASE("the command line's mistakes are named") {
    words::useLanguage("en");
    const auto read = [](const QString& line) {
        return window::readOptions(("nevasca " + line).split(u' '));
    };
    const window::Options good = read("--players 4 --seed 7 --language pt_BR");
    CHECK(good.error.isEmpty());
    CHECK(good.players == 4);
    CHECK(good.seed == 7U);
    CHECK(read("--help").reply.contains("--players"));
    for (const char* bad : {"--players 5", "--players 2.5", "--seed -1", "--seed 9007199254740992",
                            "--language xx", "--colour"}) {
        CHECK(read(bad).error.contains(QString{bad}.section(u' ', -1).remove("--")));
    }
}
