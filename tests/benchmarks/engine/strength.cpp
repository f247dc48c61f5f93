#include "average.hpp"
#include "bots/parallel.hpp"
#include "deals.hpp"
#include "measures.hpp"

#include <cstdio>

namespace nevasca::benchmark {

using rules::Deck;

namespace {

bots::Strategy timed(bots::Strategy player, Average& milliseconds) {
    return [player = std::move(player), &milliseconds](const bots::Decision& decision,
                                                       rules::Random& random) {
        if (decision.legal.size() == 1) {
            return player(decision, random);
        }
        const double before = cpuSeconds();
        const rules::Command command = player(decision, random);
        milliseconds.add(1000 * (cpuSeconds() - before));
        return command;
    };
}

void printHabits(std::vector<Habits> games) {
    const auto mean = [&](const auto& count) {
        Average average;
        for (const Habits& game : games) {
            average.add(std::invoke(count, game));
        }
        return average.mean();
    };
    const auto draws = [&](Deck deck) {
        return mean([deck](const Habits& game) { return game.draws[deck]; });
    };
    const double percent = 100 / (draws(Deck::Cabin) + draws(Deck::Food) + draws(Deck::Special));
    std::ranges::sort(games, {}, &Habits::mostSpecialsHeld);
    std::printf("    draws %.0f%% cabin, %.0f%% Food, %.0f%% Specials; holds %d Specials at most "
                "in the median game\n    %.1f attacks, %.1f stores and %.1f cards built a game\n",
                percent * draws(Deck::Cabin), percent * draws(Deck::Food),
                percent * draws(Deck::Special), games[games.size() / 2].mostSpecialsHeld,
                mean(&Habits::attacks), mean(&Habits::stores), mean(&Habits::built));

    const auto takenFor = [&](bots::Character character) {
        return 100 * mean([=](const Habits& game) { return guessCharacter(game) == character; });
    };
    std::printf("    taken for the builder in %.0f%%, the raider in %.0f%%, the cook in %.0f%%\n",
                takenFor(bots::Character::Builder), takenFor(bots::Character::Raider),
                takenFor(bots::Character::Cook));
}

} // namespace

void measureStrength(const Run& run) {
    std::vector<bots::Strategy> players;
    std::vector<Average> thinking(run.players.size());
    for (std::size_t index = 0; index < run.players.size(); ++index) {
        const bots::Strategy player = strategyNamed(run.players[index]);
        players.push_back(run.effort.threads == 1 ? timed(player, thinking[index]) : player);
    }
    const int seats = static_cast<int>(players.size());
    const std::uint64_t firstDeal = rules::Random{run.effort.seed}.next();
    std::vector<std::vector<std::vector<Habits>>> deals((run.games + seats - 1) / seats);
    bots::shareOut(static_cast<int>(deals.size()), run.effort, {}, [&](int /*worker*/, int deal) {
        deals[deal] = playDeal(run.pack, run.house, players, firstDeal + deal);
    });

    for (int player = 0; player < seats; ++player) {
        Average share; // the games of one deal are not independent, so the margin counts deals
        std::vector<Habits> games;
        for (const auto& deal : deals) {
            double won = 0;
            for (const Habits& game : deal[player]) {
                won += game.won;
                games.push_back(game);
            }
            share.add(100 * won / seats);
        }
        std::printf("%-16s %5.1f%% +- %.1f of %zu games", run.players[player].c_str(), share.mean(),
                    share.margin(), games.size());
        if (thinking[player].count() > 0) {
            std::printf("; %.3f ms a choice, %.1f at most", thinking[player].mean(),
                        thinking[player].most());
        }
        std::printf("\n");
        printHabits(games);
    }
}

} // namespace nevasca::benchmark
