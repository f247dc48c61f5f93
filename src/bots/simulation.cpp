#include "parallel.hpp"

#include <nevasca/bots/simulation.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/step.hpp>

#include <cmath>
#include <stdexcept>

namespace nevasca::bots {

using namespace rules;

namespace {

/// One thread's games. The alignment prevents false sharing.
class alignas(128) Tally {
public:
    void play(const Pack& pack, Setup setup, std::span<const Strategy> players, Help help, int game,
              Random seeds) {
        const PerSeat<int> helpGiven = setup.house.help;
        Chance chance{seeds.next()};
        std::array<Random, maxPlayers> streams;
        PerSeat<int> playerAt;
        for (int player = 0; player < setup.players; ++player) {
            const Seat seat = (player + game % setup.players) % setup.players;
            playerAt[seat] = player;
            setup.house.help[seat] = helpGiven[help == Help::FollowsPlayers ? player : seat];
            streams[seat] = Random{seeds.next()};
        }
        State state = start(pack, setup, chance);
        while (state.table.phase != Phase::Over) {
            const Seat seat = state.table.toAct();
            listLegal(pack, state.table, state.hands[seat], legal_);
            const Command command = players[playerAt[seat]](
                {pack, state.table, state.hands[seat], legal_}, streams[seat]);
            noteCommand(command);
            step(pack, state, command, chance);
        }
        noteEnd(state.table, playerAt);
    }

    void addTo(Statistics& total) const {
        const auto add = [](auto& sums, const auto& parts) {
            std::ranges::transform(sums.values, parts.values, sums.values.begin(), std::plus{});
        };
        total.games += own_.games;
        total.commands += own_.commands;
        add(total.partsByPlayer, own_.partsByPlayer);
        add(total.partsBySeat, own_.partsBySeat);
        add(total.byLastRound, own_.byLastRound);
        add(total.byEnding, own_.byEnding);
        add(total.uses, own_.uses);
        add(total.draws, own_.draws);
    }

private:
    void noteCommand(const Command& command) {
        ++own_.commands;
        if (const auto card = cardOf(command)) {
            ++own_.uses[*card];
        } else if (const auto* draw = std::get_if<Draw>(&command)) {
            ++own_.draws[draw->deck];
        }
    }

    void noteEnd(const Table& table, const PerSeat<int>& playerAt) {
        const Result result = resultOf(table);
        ++own_.games;
        ++own_.byLastRound[table.round()];
        ++own_.byEnding[result.ending];
        for (const Seat seat : result.winners) {
            const int parts = Statistics::partsOfAWin / result.winners.size();
            own_.partsBySeat[seat] += parts;
            own_.partsByPlayer[playerAt[seat]] += parts;
        }
    }

    Statistics own_;
    std::vector<Command> legal_;
};

} // namespace

Share shareOf(double wins, std::int64_t games) {
    constexpr double z = 1.96;
    const auto n = static_cast<double>(games);
    const double mean = wins / n;
    const double centre = (wins + z * z / 2) / (n + z * z);
    const double reach = z * std::sqrt(wins * (1 - mean) + z * z / 4) / (n + z * z);
    return {mean, std::clamp(centre - reach, 0.0, mean), std::clamp(centre + reach, mean, 1.0)};
}

Share Statistics::shareOfPlayer(int player) const {
    return shareOf(static_cast<double>(partsByPlayer[player]) / partsOfAWin, games);
}

Share Statistics::shareOfSeat(Seat seat) const {
    return shareOf(static_cast<double>(partsBySeat[seat]) / partsOfAWin, games);
}

double Statistics::meanRounds() const {
    std::int64_t rounds = 0;
    for (int round = 1; round <= maxRounds; ++round) {
        rounds += round * byLastRound[round];
    }
    return static_cast<double>(rounds) / static_cast<double>(games);
}

std::optional<Statistics> simulate(const Pack& pack, Setup setup, std::span<const Strategy> players,
                                   int games, const Effort& effort,
                                   const std::function<void(int done, int total)>& progress,
                                   Help help) {
    setup.players = static_cast<int>(players.size());
    setup.first = 0;
    setup.stack = {};
    if (games < 1 || findFault(pack, setup)) {
        throw std::invalid_argument("such games cannot be played");
    }
    const std::uint64_t firstSeed = Random{effort.seed}.next();
    std::vector<Tally> tallies(workersFor(effort, games));
    const auto play = [&](int worker, int game) {
        tallies[worker].play(pack, setup, players, help, game,
                             Random{Random{firstSeed + game}.next()});
    };
    if (!shareOut(games, effort, progress, play)) {
        return std::nullopt;
    }
    Statistics total;
    for (const Tally& tally : tallies) {
        tally.addTo(total);
    }
    return total;
}

} // namespace nevasca::bots
