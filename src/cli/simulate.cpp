#include "cli/simulate.hpp"

#include "cli/progress.hpp"
#include "io/game/house.hpp"

#include <nevasca/bots/simulation.hpp>
#include <nevasca/io/explain.hpp>

#include <nlohmann/json.hpp>

#include <iomanip>
#include <ostream>
#include <sstream>

namespace nevasca::cli {
namespace {

using bots::Share;
using bots::Statistics;

io::Json simulationJson(const SimulationRequest& request, const io::Json& house,
                        const rules::Pack& pack, const Statistics& played) {
    io::Json json{{"games", played.games},
                  {"commands", played.commands},
                  {"seed", request.effort.seed},
                  {"mode", io::keyword(request.setup.mode)}};
    if (!house.empty()) {
        json["house"] = house;
    }
    for (int index = 0; const Bot& player : request.bots) {
        const Share bot = played.shareOfPlayer(index);
        const Share seat = played.shareOfSeat(index++);
        json["bots"].push_back(player.name());
        json["win_share"].push_back(bot.mean);
        json["win_interval"].push_back({bot.low, bot.high});
        json["seat_share"].push_back(seat.mean);
        json["seat_interval"].push_back({seat.low, seat.high});
    }
    json["mean_rounds"] = played.meanRounds();
    for (int round = 1; round <= request.setup.roundsToPlay(); ++round) {
        json["ended_in_round"].push_back(played.byLastRound[round]);
    }
    for (const rules::Ending ending : rules::allEndings) {
        json["endings"][io::keyword(ending)] = played.byEnding[ending];
    }
    for (const rules::CardId card : pack.cards()) {
        json["card_uses"][pack[card].id] = played.uses[card];
    }
    for (const rules::Deck deck : rules::allDecks) {
        json["draws"][io::keyword(deck)] = played.draws[deck];
    }
    return json;
}

std::string simulationTable(const SimulationRequest& request, const io::Json& house,
                            const rules::Pack& pack, const Statistics& played) {
    std::size_t labelWidth = 20;
    for (const rules::CardId card : pack.cards()) {
        labelWidth = std::max(labelWidth, pack[card].id.size() + 1);
    }
    std::ostringstream text;
    text << std::fixed << std::setprecision(1);
    const auto row = [&](const std::string& label, double value) -> std::ostream& {
        return text << "  " << std::left << std::setw(static_cast<int>(labelWidth)) << label
                    << std::right << std::setw(6) << value;
    };
    const auto shareRow = [&](const std::string& label, const Share& share) {
        row(label, 100 * share.mean)
            << "%  (" << 100 * share.low << " to " << 100 * share.high << ")\n";
    };
    const auto perGame = [&](std::int64_t count) {
        return static_cast<double>(count) / static_cast<double>(played.games);
    };

    text << "Games: " << played.games << ", mode " << io::keyword(request.setup.mode) << ", seed "
         << request.effort.seed << (house.empty() ? "" : "\nHouse rules: " + house.dump())
         << "\n\nWins by bot (95% interval)\n";
    for (int index = 0; const Bot& player : request.bots) {
        shareRow(player.name(), played.shareOfPlayer(index++));
    }
    text << "\nWins by seat (seat 0 plays first)\n";
    for (rules::Seat seat = 0; seat < std::ssize(request.bots); ++seat) {
        shareRow("seat " + std::to_string(seat), played.shareOfSeat(seat));
    }
    text << "\nLength of a game\n";
    row("commands", perGame(played.commands)) << '\n';
    row("rounds", played.meanRounds()) << '\n';
    for (int round = 1; round <= rules::maxRounds; ++round) {
        if (const std::int64_t games = played.byLastRound[round]; games > 0) {
            row("ended in round " + std::to_string(round), 100 * perGame(games)) << "%\n";
        }
    }
    text << "\nEndings\n";
    for (const rules::Ending ending : rules::allEndings) {
        row(io::keyword(ending), 100 * perGame(played.byEnding[ending])) << "%\n";
    }
    text << "\nDraws from each deck in a game\n";
    for (const rules::Deck deck : rules::allDecks) {
        row(io::keyword(deck), perGame(played.draws[deck])) << '\n';
    }
    text << "\nUses of each card in a game\n" << std::setprecision(2);
    for (const rules::CardId card : pack.cards()) {
        row(pack[card].id, perGame(played.uses[card])) << '\n';
    }
    return text.str();
}

} // namespace

void runSimulation(const SimulationRequest& request, std::ostream& report, std::ostream* terminal) {
    const io::SharedPack cards = request.packFile.empty()
                                     ? io::basePack()
                                     : io::loadPack(QString::fromStdString(request.packFile));
    const rules::Pack& pack = *cards->rules;
    rules::Setup setup = request.setup;
    setup.players = static_cast<int>(request.bots.size());
    if (request.house) {
        const io::Node house = io::parseJson(*request.house);
        setup.house =
            io::readHouse({house, io::Reading::Exact, "--house"},
                          std::clamp(setup.players, rules::minPlayers, rules::maxPlayers));
    }
    if (const auto fault = findFault(pack, setup)) {
        throw io::Error{io::explain(*fault, pack, setup)};
    }
    std::vector<bots::Strategy> players(request.bots.size());
    std::ranges::transform(request.bots, players.begin(),
                           [](const Bot& bot) { return strategyOf(bot.level, bot.character); });

    const Statistics played = simulate(pack, setup, players, request.games, request.effort,
                                       progressBarOn(terminal), request.help)
                                  .value();
    const io::Json house = io::houseToJson(setup.house, setup.players);
    report << (request.json ? simulationJson(request, house, pack, played).dump() + '\n'
                            : simulationTable(request, house, pack, played));
}

} // namespace nevasca::cli
