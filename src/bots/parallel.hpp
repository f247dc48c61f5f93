#pragma once

#include <nevasca/bots/player.hpp>

#include <algorithm>
#include <functional>
#include <future>
#include <vector>

namespace nevasca::bots {

inline int workersFor(const Effort& effort, int jobs) {
    return std::max(1, std::min(effort.threads, jobs));
}

/// Calls `work(worker, job)` for each job below `jobs`, on workersFor() threads of which the
/// caller's is one. False if it was cancelled. An exception from any of them reaches the caller.
template <class Work>
bool shareOut(int jobs, const Effort& effort, const std::function<void(int, int)>& progress,
              const Work& work) {
    std::atomic<std::int64_t> next = 0;
    const auto workThrough = [&](int worker) {
        for (auto job = next++; job < jobs && !effort.cancelled(); job = next++) {
            if (worker == 0 && progress) {
                progress(static_cast<int>(job), jobs);
            }
            work(worker, static_cast<int>(job));
        }
    };
    std::vector<std::future<void>> helpers;
    for (int worker = 1; worker < workersFor(effort, jobs); ++worker) {
        helpers.push_back(std::async(std::launch::async, workThrough, worker));
    }
    workThrough(0);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    if (effort.cancelled()) {
        return false;
    }
    if (progress) {
        progress(jobs, jobs);
    }
    return true;
}

} // namespace nevasca::bots
