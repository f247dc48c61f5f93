#pragma once

#include "features.hpp"

namespace nevasca::bots {

/// Each seat's chance of winning. A shared win counts as its share, so they add up to 1.
using Chances = rules::PerSeat<float>;

/// A small neural network that estimates who will win: two ReLU layers, then a softmax over the
/// seats.
struct Network {
    static constexpr int firstWidth = 128;
    static constexpr int secondWidth = 32;

    template <std::size_t Inputs, std::size_t Outputs>
    struct alignas(64) Layer {
        static constexpr std::size_t parameters = (Inputs + 1) * Outputs;
        using Row = std::array<float, Outputs>;
        std::array<Row, Inputs> weights{};
        Row bias{};
    };

    struct Activations {
        std::array<float, firstWidth> first;
        std::array<float, secondWidth> second;
        /// Clockwise from the seat that is judging.
        std::array<float, rules::maxPlayers> chances;
    };

    Activations run(std::span<const Features::Input> inputs, int players) const;
    /// The game must be neither over nor in a battle. It never answers exactly 0 or 1, so a win
    /// that is certain always ranks above an estimate.
    Chances judge(const rules::Pack& pack, const Belief& belief) const;

    /// Visits every weight and bias, in the order of weights.inc.
    template <class Visitor>
    void forEachParameter(Visitor&& visit) {
        const auto visitLayer = [&](auto& layer) {
            for (auto& row : layer.weights) {
                for (float& weight : row) {
                    visit(weight);
                }
            }
            for (float& bias : layer.bias) {
                visit(bias);
            }
        };
        visitLayer(first);
        visitLayer(second);
        visitLayer(last);
    }

    Layer<Features::count, firstWidth> first;
    Layer<firstWidth, secondWidth> second;
    Layer<secondWidth, rules::maxPlayers> last;
};

/// weights.inc holds each parameter as a whole number of these.
inline constexpr float weightUnit = 1.0F / 1024;

/// The network that self-play produced; docs/computer-players.md says how.
const Network& trainedNetwork();

} // namespace nevasca::bots
