#include "cli/balance.hpp"

#include "cli/progress.hpp"
#include "io/json/format.hpp"
#include "io/json/keywords.hpp"

#include <nevasca/io/card_pack.hpp>
#include <nevasca/io/explain.hpp>

#include <nlohmann/json.hpp>

namespace nevasca::cli {

void runBalance(const BalanceRequest& request, std::ostream& report, std::ostream* terminal) {
    const io::SharedPack loaded = io::loadPack(QString::fromStdString(request.packFile));
    const rules::Pack& pack = *loaded->rules;
    const bots::Trial& trial = request.trial;
    const rules::Setup setup = bots::setupToTry(pack, trial.players);
    if (const auto fault = findFault(pack, setup)) {
        throw io::Error{io::explain(*fault, pack, setup)};
    }
    bots::Referee referee{io::basePack()->rules, trial};
    const auto balances =
        referee.judgeAll(pack, {.threads = request.threads}, progressBarOn(terminal)).value();

    io::Json json{{"players", trial.players},
                  {"games", trial.games},
                  {"seed", trial.seed},
                  {"mode", io::keyword(setup.mode)}};
    QString table =
        "Games won out of 100 by starting with a card, beside a random card of its deck\n\n" +
        QString::asprintf("%-24s %6s %7s  %-8s %s\n", "card", "edge", "margin", "verdict",
                          "base game");
    for (auto balance = balances.begin(); const rules::CardId card : pack.cards()) {
        constexpr std::array verdicts{"weak", "fair", "strong"};
        const char* verdict = verdicts[static_cast<std::size_t>(balance->verdict())];
        const auto [edge, margin, lowest, highest] = *balance++;
        json["cards"][pack[card].id] = {{"edge", edge}, {"margin", margin}, {"verdict", verdict}};
        table += QString::asprintf("%-24s %+6.1f %7.1f  %-8s %+.1f to %+.1f\n",
                                   pack[card].id.c_str(), edge, margin, verdict, lowest, highest);
    }
    report << (request.json ? json.dump() + '\n' : table.toStdString());
}

} // namespace nevasca::cli
