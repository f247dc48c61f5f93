#include "measures.hpp"

#include "average.hpp"
#include "cli/levels.hpp"
#include "opponents.hpp"

#include <nevasca/bots/review.hpp>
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
double playedOutCost(const Game& game, const bots::Mistake& mistake, Random& random) {
    const std::uint64_t seed = random.next();
    const auto shareAfter = [&](const Command& command) {
        State state = game.history()[mistake.moment].state;
        const Seat seat = state.table.toAct();
        Chance chance{seed};
        step(game.pack(), state, command, chance);
        return playOut(game.pack(), state, chance, glance(), seat);
    };
    return shareAfter(mistake.better) - shareAfter(mistake.played);
}

/// Ratings in tenths, against how those games ended. The positions of one game rise and fall
/// together, so the margins count games, not positions.
class Calibration {
public:
    void add(const bots::Review& review, int players) {
        std::array<Sums, bands> game{};
        for (std::size_t moment = 0; moment + 1 < review.winChances.size(); ++moment) {
            for (Seat seat = 0; seat < players; ++seat) {
                const double rated = review.winChances[moment][seat];
                Sums& sums = game[std::lround(rated * (bands - 1))];
                sums.positions += 1;
                sums.rated += rated;
                sums.won += review.winChances.back()[seat];
            }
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
    static constexpr int bands = 11;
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

void measureReview(const Run& run) {
    Random random{run.effort.seed};
    Calibration calibration;
    Average seconds;
    Average claimed;
    Average real;
    Average drift;
    std::vector<std::array<Average, 3>> accounts(run.players.size());
    for (int played = 0; played < run.games; ++played) {
        const Game game = playWhole(run, random);
        const double before = cpuSeconds();
        const bots::Review review = bots::review(game, run.effort, {}).value();
        seconds.add(cpuSeconds() - before);
        calibration.add(review, game.table().players);
        for (auto parts = accounts.begin(); const bots::SeatReview& seat : review.seats) {
            auto& [luck, choices, others] = *parts++;
            luck.add(100 * seat.account.luck);
            choices.add(100 * seat.account.choices);
            others.add(100 * seat.account.others);
            drift.add(100 * std::abs(seat.drift));
            for (const bots::Mistake& mistake : seat.mistakes) {
                claimed.add(100 * mistake.cost);
                real.add(100 * playedOutCost(game, mistake, random));
            }
        }
    }
    std::printf("%d reviews: %.2f CPU seconds each, %.2f at most\n", run.games, seconds.mean(),
                seconds.most());
    std::printf("%d mistakes: said to cost %.1f points each, played out %.1f +- %.1f\n",
                claimed.count(), claimed.mean(), real.mean(), real.margin());
    for (auto name = run.players.begin(); const auto& [luck, choices, others] : accounts) {
        std::printf("%-12s luck %+.1f +- %.1f, choices %+.1f +- %.1f, the others %+.1f +- %.1f\n",
                    (name++)->c_str(), luck.mean(), luck.margin(), choices.mean(), choices.margin(),
                    others.mean(), others.margin());
    }
    std::printf("drift: %.1f points either way, %.1f at most\n", drift.mean(), drift.most());
    calibration.print();
}

} // namespace nevasca::benchmark
