// Trains the network of the hard player from nothing, and prints it as src/bots/weights.inc.

#include "bots/parallel.hpp"
#include "learner.hpp"

#include <nevasca/io/card_pack.hpp>

#include <CLI/CLI.hpp>

#include <cmath>
#include <deque>
#include <iostream>

namespace nevasca::training {
namespace {

using bots::Network;

constexpr int gamesPerRound = 100;
constexpr std::size_t roundsRemembered = 20;
constexpr std::size_t batchSize = 512;
constexpr std::size_t usesOfASample = 2; // on average

struct Plan {
    int games = 320'000;
    float rate = 0.001F;
    bots::Effort effort{.seed = 1, .threads = 2};
};

/// Gives the root of the mean squared error.
double study(Learner& learner, const std::deque<std::vector<Sample>>& rounds, float rate,
             rules::Random& random) {
    const auto anyOf = [&](const auto& items) {
        return &items[random.below(static_cast<int>(items.size()))];
    };
    const std::size_t batches = 1 + usesOfASample * rounds.back().size() / batchSize;
    std::array<const Sample*, batchSize> batch{};
    double squares = 0;
    for (std::size_t done = 0; done < batches; ++done) {
        std::ranges::generate(batch, [&] { return anyOf(*anyOf(rounds)); });
        squares += learner.learn(batch, rate);
    }
    return std::sqrt(squares / static_cast<double>(batches * batchSize));
}

/// While one thread studies the last rounds, the others play the next with a copy of the network.
/// Each game has its own seed, so the threads change nothing.
void train(Network& network, const Plan& plan, rules::Random& random) {
    const rules::Pack& base = *io::basePack()->rules;
    Learner learner{network};
    std::deque<std::vector<Sample>> rounds;
    for (int played = 0; played < plan.games; played += gamesPerRound) {
        const auto player = std::make_unique<const Network>(network);
        const std::uint64_t firstSeed = random.next();
        const float toGo = 1 - static_cast<float>(played) / static_cast<float>(plan.games);
        std::array<std::vector<Sample>, gamesPerRound> games;
        double error = 0;
        bots::shareOut(1 + gamesPerRound, plan.effort, {}, [&](int /*worker*/, int job) {
            rules::Random own{rules::Random{firstSeed + job}.next()};
            if (job > 0) {
                games[job - 1] =
                    playAndLearn(job % 10 == 0 ? varied(base, own) : base, *player, own);
            } else if (!rounds.empty()) {
                error = study(learner, rounds, plan.rate * toGo, own);
            }
        });
        std::vector<Sample>& samples = rounds.emplace_back();
        for (std::vector<Sample>& game : games) {
            std::ranges::move(game, std::back_inserter(samples));
        }
        if (rounds.size() > roundsRemembered) {
            rounds.pop_front();
        }
        if ((played + gamesPerRound) % (50 * gamesPerRound) == 0) {
            std::cerr << played + gamesPerRound << " games, error " << error << '\n';
        }
    }
}

void print(Network& network) {
    std::cout << "// Written by nevasca-train. Do not edit.\n";
    int printed = 0;
    network.forEachParameter([&](float parameter) {
        std::cout << std::lround(parameter / bots::weightUnit)
                  << (++printed % Network::firstWidth == 0 ? ",\n" : ",");
    });
    std::cout << '\n';
}

int run(int argc, char** argv) {
    Plan plan;
    CLI::App program{"Trains the hard player's network and prints it. With no options, it is the "
                     "one that is built in.",
                     "nevasca-train"};
    program.option_defaults()->always_capture_default();
    program.add_option("--games", plan.games, "Games to play")->check(CLI::PositiveNumber);
    program.add_option("--rate", plan.rate, "The first learning rate; it falls to 0");
    program.add_option("--seed", plan.effort.seed);
    program.add_option("--threads", plan.effort.threads, "It changes only the speed")
        ->check(CLI::PositiveNumber);
    bool resume = false;
    program.add_flag("--resume", resume, "Start from the built-in network, not a random one");
    CLI11_PARSE(program, argc, argv);

    rules::Random random{plan.effort.seed};
    const auto network = std::make_unique<Network>(bots::trainedNetwork());
    if (!resume) {
        network->forEachParameter([&](float& parameter) {
            parameter = static_cast<float>(random.below(201) - 100) / 1000;
        });
    }
    train(*network, plan, random);
    print(*network);
    return EXIT_SUCCESS;
}

} // namespace
} // namespace nevasca::training

int main(int argc, char** argv) {
    try {
        return nevasca::training::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "nevasca-train: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
