#include "learner.hpp"

#include "bots/wide_vectors.hpp"

#include <algorithm>
#include <cmath>

namespace nevasca::training {
namespace {

using bots::Network;

template <std::size_t Size>
using Row = std::array<float, Size>;

template <std::size_t Size>
void addScaled(float* __restrict sum, const Row<Size>& part, float scale) {
    for (std::size_t index = 0; index < Size; ++index) {
        sum[index] += scale * part[index];
    }
}

/// Summed in four lanes for SIMD: the compiler may not reorder a floating-point sum itself.
template <std::size_t Size>
float dot(const Row<Size>& one, const Row<Size>& other) {
    Row<4> lanes{};
    for (std::size_t start = 0; start < Size; start += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            lanes[lane] += one[start + lane] * other[start + lane];
        }
    }
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

/// Backpropagates one layer: adds to its gradient, and gives the error of its ReLU inputs.
template <std::size_t Inputs, std::size_t Outputs>
Row<Inputs> propagate(const Network::Layer<Inputs, Outputs>& layer,
                      Network::Layer<Inputs, Outputs>& gradient, const Row<Inputs>& units,
                      const Row<Outputs>& error) {
    Row<Inputs> earlier{};
    addScaled(gradient.bias.data(), error, 1);
    for (std::size_t unit = 0; unit < Inputs; ++unit) {
        if (units[unit] > 0) {
            addScaled(gradient.weights[unit].data(), error, units[unit]);
            earlier[unit] = dot(error, layer.weights[unit]);
        }
    }
    return earlier;
}

template <std::size_t Size>
void adjust(Row<Size>& parameters, Row<Size>& slopes, Row<Size>& means, Row<Size>& squares,
            float rate) {
    for (std::size_t index = 0; index < Size; ++index) {
        // The small constants keep unused parameters out of slow subnormal numbers.
        means[index] += 0.1F * (slopes[index] + 1e-15F - means[index]);
        squares[index] += 0.001F * (slopes[index] * slopes[index] + 1e-6F - squares[index]);
        parameters[index] -=
            rate * (means[index] / std::sqrt(squares[index]) + 0.01F * parameters[index]);
        slopes[index] = 0;
    }
}

} // namespace

double Learner::learn(std::span<const Sample* const> batch, float rate) {
    rate *= std::min(1.0F, static_cast<float>(++batches_) / 1000); // warm-up for Adam's moments
    return bots::withWideVectors([&] {
        double squares = 0;
        for (const Sample* sample : batch) {
            const float error = addGradient(*sample);
            squares += error * error;
        }
        descend(rate);
        return squares;
    });
}

inline float Learner::addGradient(const Sample& sample) {
    const Network::Activations units = network_.run(sample.inputs, sample.players);
    Row<rules::maxPlayers> error{};
    for (int place = 0; place < sample.players; ++place) {
        error[place] = units.chances[place] - sample.chances[place];
    }
    Network& gradient = slopes_->latest;
    const auto second = propagate(network_.last, gradient.last, units.second, error);
    const auto first = propagate(network_.second, gradient.second, units.first, second);
    addScaled(gradient.first.bias.data(), first, 1);
    for (const auto [index, value] : sample.inputs) {
        addScaled(gradient.first.weights[index].data(), first, value);
    }
    return error[0];
}

inline void Learner::descend(float rate) {
    const auto adjustLayer = [&](auto which) {
        auto& layer = network_.*which;
        auto& latest = slopes_->latest.*which;
        auto& mean = slopes_->mean.*which;
        auto& square = slopes_->meanSquare.*which;
        for (std::size_t row = 0; row < layer.weights.size(); ++row) {
            adjust(layer.weights[row], latest.weights[row], mean.weights[row], square.weights[row],
                   rate);
        }
        adjust(layer.bias, latest.bias, mean.bias, square.bias, rate);
    };
    adjustLayer(&Network::first);
    adjustLayer(&Network::second);
    adjustLayer(&Network::last);
}

} // namespace nevasca::training
