#include "benchmarks/engine/deals.hpp"
#include "cli/balance.hpp"
#include "support/catch.hpp"
#include "support/scenario.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace nevasca::test {

using namespace rules;
using namespace bots;

namespace {

/// The base pack, with that card changed.
Pack packWith(std::string_view id, const std::function<void(Card&)>& change) {
    std::vector<Card> cards;
    for (const CardId each : base().cards()) {
        cards.push_back(base()[each]);
    }
    change(cards[static_cast<std::size_t>(card(id))]);
    std::vector<Weather> weather;
    for (const WeatherId each : base().weather()) {
        weather.push_back(base()[each]);
    }
    return {cards, weather};
}

Referee quickReferee() { return {io::basePack()->rules, {.games = 600}}; }

} // namespace

TEST_CASE("measured: a huge Animal is strong, by the edge that plain games give it") {
    const Pack pack = packWith("fox", [](Card& fox) { fox.attack = 9; });
    const Balance balance = quickReferee().judge(pack, card("fox"), {}).value();
    CHECK(balance.verdict() == bots::Verdict::Strong);

    const double plain = benchmark::shareInPlainGames(pack, 2, Deck::Cabin, card("fox"), 2000) -
                         benchmark::shareInPlainGames(pack, 2, Deck::Cabin, {}, 2000);
    CHECK(balance.edge == Approx(100 * plain).margin(balance.margin + 3));
}

TEST_CASE("measured: more of a good effect never measures as less") {
    const auto row =
        GENERATE(table<std::string, int Card::*>({{"fox", &Card::attack},
                                                  {"owl", &Card::defence},
                                                  {"snowball", &Card::attack},
                                                  {"rune_of_protection", &Card::defence},
                                                  {"breeze", &Card::boost},
                                                  {"beaver_gift", &Card::rerolls}}));
    const std::string id = std::get<0>(row);
    int Card::* const effect = std::get<1>(row);
    CAPTURE(id);
    Referee referee{io::basePack()->rules, {.games = 1500}};
    const auto balanceAt = [&](int amount) {
        const Pack pack = packWith(id, [&](Card& changed) {
            changed.*effect = amount;
            changed.copies = 1;
        });
        return referee.judge(pack, card(id), {}).value();
    };
    const Balance some = balanceAt(5);
    CHECK(balanceAt(maxAmount).edge >= some.edge - some.margin);
}

TEST_CASE("measured: the nearest fair card is fair, and one step nearer is not") {
    Referee referee = quickReferee();
    const auto withDefence = [](int amount) {
        return packWith("owl", [=](Card& owl) { owl.defence = amount; });
    };
    const int fair = referee.nearestFair(withDefence(11), card("owl"), bots::Verdict::Strong, {})
                         .value()
                         .defence;
    CHECK(referee.judge(withDefence(fair), card("owl"), {})->verdict() == bots::Verdict::Fair);
    CHECK(referee.judge(withDefence(fair + 1), card("owl"), {})->verdict() ==
          bots::Verdict::Strong);

    CHECK_FALSE(referee.nearestFair(base(), card("rune_of_fury"), bots::Verdict::Strong, {}));
}

TEST_CASE("a verdict allows for the margin") {
    const auto verdictAt = [](double edge) { return Balance{edge, 1, -3, 3}.verdict(); };
    CHECK(verdictAt(-4.1) == bots::Verdict::Weak);
    CHECK(verdictAt(-3.9) == bots::Verdict::Fair);
    CHECK(verdictAt(3.9) == bots::Verdict::Fair);
    CHECK(verdictAt(4.1) == bots::Verdict::Strong);
}

TEST_CASE("a card with no copies is measured, and a cancelled measure gives nothing") {
    Referee referee{io::basePack()->rules, {.games = 20}};
    const Pack pack = packWith("cook", [](Card& cook) { cook.copies = 0; });
    const std::atomic<bool> cancel = true;
    CHECK_FALSE(referee.judge(pack, card("cook"), {.cancel = &cancel}));
    CHECK(referee.judge(pack, card("cook"), {}) ==
          Referee{io::basePack()->rules, {.games = 20}}.judge(pack, card("cook"), {}));
}

TEST_CASE("balance finds every base card fair, with the same report on any number of threads") {
    const auto reportOn = [](int threads, std::ostream* terminal) {
        std::ostringstream report;
        cli::runBalance({sourcePath("data/base.json").toStdString(), {3, 30, 5}, threads, true},
                        report, terminal);
        return report.str();
    };
    std::ostringstream terminal;
    const std::string report = reportOn(1, &terminal);
    CHECK(report == reportOn(3, nullptr));
    CHECK(contains(QString::fromStdString(terminal.str()), "50% [############."));

    const auto cards = nlohmann::json::parse(report).at("cards");
    CHECK(std::ssize(cards) == base().cards().size());
    for (const auto& entry : cards) {
        CHECK(entry.at("verdict") == "fair");
        CHECK(entry.at("margin") >= 0);
    }
}

} // namespace nevasca::test
