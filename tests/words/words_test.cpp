#include "support/catch.hpp"
#include "support/positions.hpp"
#include "words/card_text.hpp"
#include "words/languages.hpp"
#include "words/names.hpp"
#include "words/narration.hpp"

#include <QRegularExpression>

#include <future>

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

TEST_CASE("long names are shortened between letters, and empty or repeated ones are told apart") {
    words::useLanguage("en");
    CHECK(words::shortened(QString{200, u'a'}) == QString{15, u'a'} + "…");
    CHECK(words::shortened(QString{16, u'a'}) == QString{16, u'a'});
    CHECK(words::shortened(QString{"🦊"}.repeated(20)) == QString{"🦊"}.repeated(15) + "…");
    CHECK(settled({" Ana ", "ana", "", "Ana"}) == QStringList{"Ana", "ana 2", "Player 3", "Ana 3"});
    CHECK(endsWith(settled({"José", QString{"Jose"} + QChar{0x301}})[1], " 2"));
    const QStringList twins = settled({QString{200, u'a'}, QString{201, u'a'}});
    CHECK(twins[0] != twins[1]);
}

TEST_CASE("a sum breaks only before a sign, and names what the Blizzard cancels apart") {
    words::useLanguage("en");
    const words::Wording words{matchOf(seeded(2, 1))};
    const Sum sum{{3, 4}, {{card("fox"), 2, false}, {card("hunter"), 1, true}}};
    CHECK(startsWith(words.sum(sum).simplified(), "3 + 4 + 2 (Sneaky Fox) = 9"));
    CHECK_FALSE(contains(words.sum(sum).section("9", 0, 0), QRegularExpression{" [^+]"}));
    CHECK(contains(words.cancelled(sum.bonuses), "Hunter"));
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
    CHECK(isEmpty(words::matchLanguage({"ja"})));
}

// Qt 6.4 passes this by itself. It is for the current Qt of scripts/check-newer.
TEST_CASE("text is translated while another thread translates too") {
    words::useLanguage("pt_BR");
    const auto countUntranslated = [] {
        int untranslated = 0;
        for (int count = 0; count < 50'000; ++count) {
            untranslated += words::nameOf(Kind::Food) == "Comida" ? 0 : 1;
        }
        return untranslated;
    };
    std::future<int> onOtherThread = std::async(std::launch::async, countUntranslated);
    CHECK(countUntranslated() == 0);
    CHECK(onOtherThread.get() == 0);
}
