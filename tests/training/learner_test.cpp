#include "support/catch.hpp"
#include "support/scenario.hpp"
#include "training/learner.hpp"

using namespace nevasca;

TEST_CASE("learning from a game lowers the network's error on that game") {
    const auto network = std::make_unique<bots::Network>(bots::trainedNetwork());
    rules::Random random{1};
    const auto samples = training::playAndLearn(test::base(), *network, random);
    std::vector<const training::Sample*> batch;
    batch.reserve(samples.size());
    for (const training::Sample& sample : samples) {
        batch.push_back(&sample);
    }
    training::Learner learner{*network};
    const double before = learner.learn(batch, 1e-4F);
    double after = before;
    for (int step = 0; step < 20; ++step) {
        after = learner.learn(batch, 1e-4F);
    }
    CHECK(after < before);
}
