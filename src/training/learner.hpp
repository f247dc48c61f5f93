#pragma once

#include "self_play.hpp"

#include <memory>
#include <span>

namespace nevasca::training {

/// Minimises cross-entropy with Adam.
class Learner {
public:
    explicit Learner(bots::Network& network) : network_(network) {}

    /// Takes one step. Gives the sum of the squared errors of the judging seats.
    double learn(std::span<const Sample* const> batch, float rate);

private:
    float addGradient(const Sample& sample);
    void descend(float rate);

    /// Each holds one number for each parameter of the network.
    struct Slopes {
        bots::Network latest;
        bots::Network mean;
        bots::Network meanSquare;
    };

    bots::Network& network_;
    std::unique_ptr<Slopes> slopes_ = std::make_unique<Slopes>();
    int batches_ = 0;
};

} // namespace nevasca::training
