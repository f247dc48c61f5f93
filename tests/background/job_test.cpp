#include "background/job.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/waiting.hpp"

#include <nevasca/bots/review.hpp>

#include <set>

using namespace nevasca;
using namespace nevasca::test;
using background::Job;
using background::Task;

namespace {

struct Working {
    QString failure;
    std::set<QThread*> heardOn;
    Job job{[this](const QString& why) { failure = why; },
            [this](double /*done*/) { heardOn.insert(QThread::currentThread()); }};
};

} // namespace

TEST_CASE_METHOD(Working, "work that is shared among threads reports to its owner's alone",
                 "[threads]") {
    rules::Game game = matchOf(seeded(2, 1)).game;
    rules::Random random{1};
    playRandomly(game, random, 3);
    std::optional<bots::Review> review;
    job.start(
        [&](const Task& task) { return bots::review(game, {1, 3, task.cancel}, task.report); },
        [&](const std::optional<bots::Review>& found) { review = found; });
    waitUntil([&] { return review.has_value(); });
    CHECK(review->rankings.size() == game.history().size());
    CHECK(heardOn == std::set{QThread::currentThread()});
}

TEST_CASE_METHOD(Working, "work that throws is reported, and has no result", "[threads]") {
    int results = 0;
    job.start([](const Task& /*task*/) -> int { throw std::runtime_error{"out of snow"}; },
              [&](int /*result*/) { ++results; });
    waitUntil([&] { return !failure.isEmpty(); });
    CHECK(failure == "out of snow");
    CHECK(results == 0);
}

TEST_CASE_METHOD(Working, "new work cancels the old, whose result never comes", "[threads]") {
    std::vector<int> results;
    const auto note = [&](int result) { results.push_back(result); };
    job.start(
        [](const Task& task) {
            while (!*task.cancel) {
                QThread::yieldCurrentThread();
            }
            return 1;
        },
        note);
    job.start([](const Task& /*task*/) { return 2; }, note);
    waitUntil([&] { return !job.isRunning(); });
    CHECK(results == std::vector{2});
}
