#include "network.hpp"

#include "wide_vectors.hpp"

#include <algorithm>
#include <memory>
#include <span>

namespace nevasca::bots {
namespace {

constexpr std::size_t parameters = decltype(Network::first)::parameters +
                                   decltype(Network::second)::parameters +
                                   decltype(Network::last)::parameters;
// An empty file compiles too, so that the trainer can be built for a network of a new shape.
constexpr std::array<std::int16_t, parameters> trainedWeights{
#include "weights.inc"
};

/// e^power, for power <= 0. std::exp differs between systems in its last bit.
float exponential(float power) {
    constexpr int squarings = 8;
    const double small = std::max(power, -30.0F) / double{1 << squarings};
    double result = 1 + small * (1 + small / 2);
    for (int step = 0; step < squarings; ++step) {
        result *= result;
    }
    return static_cast<float>(result);
}

/// Works on a block of outputs at a time, few enough for their sums to stay in vector registers.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Outputs> weigh(const Network::Layer<Inputs, Outputs>& layer,
                                 std::span<const Features::Input> inputs) {
    constexpr std::size_t block = std::min<std::size_t>(Outputs, 64);
    static_assert(Outputs % block == 0);
    std::array<float, Outputs> outputs;
    for (std::size_t start = 0; start < Outputs; start += block) {
        std::array<float, block> sums;
        std::copy_n(&layer.bias[start], block, sums.begin());
        for (const auto [index, value] : inputs) {
            const float* weights = &layer.weights[index][start];
            for (std::size_t output = 0; output < block; ++output) {
                sums[output] += value * weights[output];
            }
        }
        std::ranges::copy(sums, &outputs[start]);
    }
    return outputs;
}

/// Applies ReLU to its inputs: only the positive ones contribute.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Outputs> weighRectified(const Network::Layer<Inputs, Outputs>& layer,
                                          const std::array<float, Inputs>& units) {
    std::array<Features::Input, Inputs> active;
    std::size_t size = 0;
    for (std::size_t unit = 0; unit < Inputs; ++unit) {
        active[size] = {static_cast<int>(unit), units[unit]};
        size += units[unit] > 0 ? 1 : 0;
    }
    return weigh(layer, std::span{active}.first(size));
}

} // namespace

Network::Activations Network::run(std::span<const Features::Input> inputs, int players) const {
    Activations units;
    withWideVectors([&] {
        units.first = weigh(first, inputs);
        units.second = weighRectified(second, units.first);
        units.chances = weighRectified(last, units.second);
    });

    const auto seated = std::span{units.chances}.first(players);
    const float highest = std::ranges::max(seated);
    float total = 0;
    for (float& chance : seated) {
        chance = exponential(chance - highest);
        total += chance;
    }
    for (float& chance : seated) {
        chance /= total;
    }
    return units;
}

Chances Network::judge(const rules::Pack& pack, const Belief& belief) const {
    constexpr float doubt = 1e-4F;
    const rules::Table& table = belief.table();
    const Activations units = run(describe(pack, belief).listed(), table.players);
    Chances chances;
    rules::Seat seat = belief.seat;
    for (int place = 0; place < table.players; ++place, seat = table.after(seat)) {
        chances[seat] =
            (1 - doubt) * units.chances[place] + doubt / static_cast<float>(table.players);
    }
    return chances;
}

const Network& trainedNetwork() {
    static const auto network = [] {
        auto loaded = std::make_unique<Network>();
        std::size_t next = 0;
        loaded->forEachParameter([&](float& parameter) {
            parameter = weightUnit * static_cast<float>(trainedWeights[next++]);
        });
        return loaded;
    }();
    return *network;
}

} // namespace nevasca::bots
