// Trains the network of the hard player by self-play, and prints it as src/bots/weights.inc.

#include "self_play.hpp"

#include <nevasca/io/card_pack.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <span>

namespace nevasca::training {
namespace {

using bots::Network;

constexpr int gamesPerRound = 100;
constexpr int passesPerRound = 2;
constexpr std::size_t batchSize = 256;

template <std::size_t Size>
void addScaled(std::array<float, Size>& sum, std::array<float, Size> part, float scale) {
    for (std::size_t index = 0; index < Size; ++index) {
        sum[index] += scale * part[index];
    }
}

/// Adds a layer's share of the gradient, and gives the error of the rectified units that feed it.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Inputs>
propagate(const Network::Layer<Inputs, Outputs>& layer, Network::Layer<Inputs, Outputs>& gradient,
          const std::array<float, Inputs>& units, const std::array<float, Outputs>& error) {
    std::array<float, Inputs> earlier{};
    addScaled(gradient.bias, error, 1);
    for (std::size_t unit = 0; unit < Inputs; ++unit) {
        if (units[unit] > 0) {
            addScaled(gradient.weights[unit], error, units[unit]);
            earlier[unit] =
                std::transform_reduce(error.begin(), error.end(), layer.weights[unit].begin(), 0.F);
        }
    }
    return earlier;
}

/// Minimises cross-entropy with Adam.
class Learner {
public:
    explicit Learner(Network& network) : network_(network) {
        network.forEachParameter([&](float& parameter) { moments_.push_back({&parameter}); });
    }

    /// Gives the sum of the squared errors of the judging seats.
    double learn(std::span<const Lesson> batch, float rate) {
        double squares = 0;
        for (const Lesson& lesson : batch) {
            squares += std::pow(addGradient(lesson), 2);
        }
        rate *= std::min(1.0F, static_cast<float>(++batches_) / 1000); // until the moments settle
        auto moment = moments_.begin();
        gradient_->forEachParameter([&](float& slope) {
            // The small constant keeps unused parameters out of slow subnormal numbers.
            moment->mean += 0.1F * (slope + 1e-15F - moment->mean);
            moment->square += 0.001F * (slope * slope + 1e-6F - moment->square);
            *moment->parameter -=
                rate * (moment->mean / std::sqrt(moment->square) + 0.003F * *moment->parameter);
            slope = 0;
            ++moment;
        });
        return squares;
    }

private:
    float addGradient(const Lesson& lesson) {
        bots::Features features;
        std::ranges::copy(lesson.inputs, features.inputs.begin());
        features.size = static_cast<int>(lesson.inputs.size());
        const Network::Activations units = network_.run(features, lesson.players);
        std::array<float, rules::maxPlayers> error{};
        for (int place = 0; place < lesson.players; ++place) {
            error[place] = units.chances[place] - lesson.chances[place];
        }
        const auto second = propagate(network_.last, gradient_->last, units.second, error);
        const auto first = propagate(network_.second, gradient_->second, units.first, second);
        addScaled(gradient_->first.bias, first, 1);
        for (const auto [index, value] : lesson.inputs) {
            addScaled(gradient_->first.weights[index], first, value);
        }
        return error[0];
    }

    struct Moments {
        float* parameter;
        float mean = 0;
        float square = 0;
    };

    Network& network_;
    std::unique_ptr<Network> gradient_ = std::make_unique<Network>();
    std::vector<Moments> moments_;
    int batches_ = 0;
};

void train(Network& network, int games, float rate, rules::Random& random) {
    const rules::Pack& base = *io::basePack()->rules;
    Learner learner{network};
    std::vector<Lesson> lessons;
    for (int played = 0; played < games; played += gamesPerRound) {
        lessons.clear();
        for (int game = 0; game < gamesPerRound; ++game) {
            playAndLearn(game % 5 == 0 ? varied(base, random) : base, network, random, lessons);
        }
        const float toGo = 1 - static_cast<float>(played) / static_cast<float>(games);
        double squares = 0;
        for (int pass = 0; pass < passesPerRound; ++pass) {
            for (int left = static_cast<int>(lessons.size()); left > 1; --left) {
                std::swap(lessons[left - 1], lessons[random.below(left)]);
            }
            for (std::size_t at = 0; at + batchSize <= lessons.size(); at += batchSize) {
                squares += learner.learn(std::span{lessons}.subspan(at, batchSize), rate * toGo);
            }
        }
        if (played % (50 * gamesPerRound) == 0) {
            std::cerr << played << " games, error "
                      << std::sqrt(squares / passesPerRound / static_cast<double>(lessons.size()))
                      << '\n';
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
    int games = 100'000;
    float rate = 0.001F;
    std::uint64_t seed = 1;
    bool resume = false;
    CLI::App program{"Trains the hard player's network and prints it.", "nevasca-train"};
    program.add_option("--games", games, "Games of self-play")->check(CLI::PositiveNumber);
    program.add_option("--rate", rate, "The first learning rate; it falls to 0");
    program.add_option("--seed", seed);
    program.add_flag("--resume", resume, "Start from the built-in network, not a random one");
    CLI11_PARSE(program, argc, argv);

    rules::Random random{seed};
    const auto network = std::make_unique<Network>(bots::trainedNetwork());
    if (!resume) {
        network->forEachParameter([&](float& parameter) {
            parameter = static_cast<float>(random.below(301) - 150) / 1000;
        });
    }
    train(*network, games, rate, random);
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
