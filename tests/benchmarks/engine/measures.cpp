#include "measures.hpp"

#include "average.hpp"
#include "bots/parallel.hpp"
#include "cli/levels.hpp"
#include "deals.hpp"
#include "opponents.hpp"

#include <nevasca/bots/balance.hpp>
#include <nevasca/bots/review.hpp>
#include <nevasca/io/card_pack.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <map>

namespace nevasca::benchmark {

using namespace rules;
using bots::Strategy;

namespace {

double secondsSince(std::chrono::steady_clock::time_point began) {
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
}

std::vector<Strategy> strategiesOf(const Run& run) {
    std::vector<Strategy> players(run.players.size());
    std::ranges::transform(run.players, players.begin(), strategyNamed);
    return players;
}

Game playWhole(const Run& run, Random& random) {
    const std::vector<Strategy> players = strategiesOf(run);
    Setup setup;
    setup.players = static_cast<int>(players.size());
    setup.seed = random.next();
    setup.house = run.house;
    Game game{std::make_shared<const Pack>(run.pack), setup};
    while (game.table().phase != Phase::Over) {
        const Seat seat = game.table().toAct();
        game.apply(players[seat]({run.pack, game.table(), game.state().hands[seat], game.legal()},
                                 random));
    }
    return game;
}

/// What a mistake cost when both commands are played out to the end, with the same dice.
double playedOutCost(const Game& game, const bots::Mistake& mistake, const Command& better,
                     Random& random) {
    const std::uint64_t seed = random.next();
    const auto shareAfter = [&](const Command& command) {
        State state = game.history()[mistake.moment].state;
        const Seat seat = state.table.toAct();
        Chance chance{seed};
        step(game.pack(), state, command, chance);
        return playOut(game.pack(), state, chance, glance(), seat);
    };
    return shareAfter(better) - shareAfter(mistake.played);
}

/// A chance that the ranking gave to the move that was played, and how that game ended.
struct Forecast {
    double rated = 0;
    double won = 0;
};

std::vector<Forecast> forecastsIn(const Game& game, Random& random) {
    constexpr int samples = 4;
    const SeatSet winners = resultOf(game.table()).winners;
    std::vector<Forecast> forecasts;
    for (int sample = 0; sample < samples; ++sample) {
        const int moment = random.below(static_cast<int>(game.history().size()) - 1);
        const State& state = game.history()[moment].state;
        const Seat seat = state.table.toAct();
        const bots::Ranking ranking = bots::rank(game.pack(), state.view(seat), {});
        forecasts.push_back({chanceOf(ranking, game.moveBefore(moment + 1)->command),
                             winners.contains(seat) ? 1.0 / winners.size() : 0});
    }
    return forecasts;
}

/// Forecasts in tenths. Those of one game rise and fall together, so the margins count games.
class Calibration {
public:
    void add(const std::vector<Forecast>& forecasts) {
        std::array<Sums, bands> game{};
        for (const auto [rated, won] : forecasts) {
            Sums& sums = game[std::min(bands - 1, static_cast<int>(rated * bands))];
            sums.positions += 1;
            sums.rated += rated;
            sums.won += won;
        }
        games_.push_back(game);
    }

    void print() const {
        for (int band = 0; band < bands; ++band) {
            Sums all;
            for (const auto& game : games_) {
                all.positions += game[band].positions;
                all.rated += game[band].rated;
                all.won += game[band].won;
            }
            if (all.positions == 0) {
                continue;
            }
            const double won = all.won / all.positions;
            double squares = 0;
            for (const auto& game : games_) {
                squares += std::pow(game[band].won - won * game[band].positions, 2);
            }
            std::printf("rated %5.1f%%  won %5.1f%% +- %4.1f  of %.0f positions\n",
                        100 * all.rated / all.positions, 100 * won,
                        196 * std::sqrt(squares) / all.positions, all.positions);
        }
    }

private:
    static constexpr int bands = 10;
    struct Sums {
        double positions = 0;
        double rated = 0;
        double won = 0;
    };
    std::vector<std::array<Sums, bands>> games_;
};

} // namespace

Strategy strategyNamed(const std::string& name) {
    const std::map<std::string, Strategy> named{
        {"glance", glance()}, {"collector", tripleCollector()}, {"thumb", ruleOfThumb()}};
    if (const std::string prefix = "carlo:"; name.starts_with(prefix)) {
        return monteCarlo(std::stoi(name.substr(prefix.size())), ruleOfThumb());
    }
    if (named.contains(name)) {
        return named.at(name);
    }
    const cli::Bot bot = cli::botNamed(name);
    return strategyOf(bot.level, bot.character);
}

void measureSpeed(const Run& run) {
    Setup setup;
    setup.house = run.house;
    const auto began = std::chrono::steady_clock::now();
    const double cpuBefore = cpuSeconds();
    const auto played = simulate(run.pack, setup, strategiesOf(run), run.games, run.effort).value();
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - began;
    const double millions = static_cast<double>(played.commands) / 1e6;
    std::printf("%.1f million commands: %.2f million a second, %.2f million a CPU second\n",
                millions, millions / wall.count(), millions / (cpuSeconds() - cpuBefore));
}

void measureRanking(const Run& run) {
    const std::uint64_t firstSeed = Random{run.effort.seed}.next();
    std::vector<std::vector<Forecast>> games(run.games);
    bots::shareOut(run.games, run.effort, {}, [&](int /*worker*/, int index) {
        Random random{Random{firstSeed + index}.next()};
        games[index] = forecastsIn(playWhole(run, random), random);
    });
    Calibration calibration;
    for (const std::vector<Forecast>& forecasts : games) {
        calibration.add(forecasts);
    }
    calibration.print();
}

void measureBalance(const Run& run) {
    const int players = static_cast<int>(run.players.size());
    bots::Referee referee{io::basePack()->rules, {.players = players}};
    std::map<Deck, double> usual;
    Average seconds;
    Average difference;
    for (const CardId card : run.pack.cards()) {
        const auto began = std::chrono::steady_clock::now();
        const bots::Balance balance = referee.judge(run.pack, card, run.effort).value();
        seconds.add(secondsSince(began));

        const Deck deck = run.pack.deck(card);
        if (!usual.contains(deck)) {
            usual[deck] = shareInPlainGames(run.pack, players, deck, {}, run.games);
        }
        const double plain =
            100 * (shareInPlainGames(run.pack, players, deck, card, run.games) - usual[deck]);
        difference.add(std::abs(balance.edge - plain));
        std::printf("%-24s %+6.1f +- %.1f, in plain games %+6.1f\n", run.pack[card].id.c_str(),
                    balance.edge, balance.margin, plain);
    }
    std::printf(
        "they differ by %.1f points, %.1f at most; a verdict takes %.2f seconds, %.2f at most\n",
        difference.mean(), difference.most(), seconds.mean(), seconds.most());
}

void measureReview(const Run& run) {
    constexpr int playOuts = 10;
    Random random{run.effort.seed};
    Average seconds;
    Average claimed;
    Average real;
    Average luck;
    for (int played = 0; played < run.games; ++played) {
        const Game game = playWhole(run, random);
        const auto began = std::chrono::steady_clock::now();
        const bots::Review review = bots::review(game, run.effort, {}).value();
        seconds.add(secondsSince(began));
        luck.add(review.diceLuck[0]);

        for (const bots::Mistake& mistake : mistakesToStudy(review, game, game.table().seats())) {
            const Command& best = review.rankings[mistake.moment].front().command;
            Average cost;
            for (int playOut = 0; playOut < playOuts; ++playOut) {
                cost.add(playedOutCost(game, mistake, best, random));
            }
            claimed.add(100 * mistake.cost);
            real.add(100 * cost.mean());
        }
    }

    std::printf("%d reviews: %.2f seconds each, %.2f at most\n", run.games, seconds.mean(),
                seconds.most());
    std::printf("%d tasks: said to cost %.1f points each, played out %.1f +- %.1f\n",
                claimed.count(), claimed.mean(), real.mean(), real.margin());
    std::printf("the first player's luck: %+.2f +- %.2f Food\n", luck.mean(), luck.margin());
}

} // namespace nevasca::benchmark
