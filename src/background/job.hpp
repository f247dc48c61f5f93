#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThread>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace nevasca::background {

/// What a Job's work is given, on its own thread.
struct Task {
    const std::atomic<bool>* cancel; ///< once it is set, the work should return soon
    std::function<void(int done, int total)> report;
};

/// Runs one piece of work at a time on a thread of its own. All its callbacks come on the thread
/// that owns it, and none comes after cancel(), another start() or its destruction.
class Job {
public:
    /// `failed` is told why, in place of `done`, if the work throws. `progressed` goes from 0 to 1.
    explicit Job(std::function<void(const QString& why)> failed,
                 std::function<void(double)> progressed = {});
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work` takes a Task, and its result goes to `done`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Task>>>();
        run([result, work = std::move(work)](const Task& task) { result->emplace(work(task)); },
            [result, done = std::move(done)] { done(**result); });
    }
    /// Blocks until the work has ended, and calls back at once.
    void wait();
    void cancel();
    bool isRunning() const { return thread_ != nullptr; }

private:
    void run(std::function<void(const Task&)> work, std::function<void()> done);
    void perform();
    void join();

    std::function<void(const QString&)> failed_;
    std::function<void(const Task&)> work_;
    std::function<void()> done_;
    std::optional<QString> failure_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> hasEnded_ = false;
    QPromise<void> promise_;
    QFutureWatcher<void> watcher_;
    std::unique_ptr<QThread> thread_;
};

/// How many threads a Job's work may spread itself over.
int threadsToUse();

} // namespace nevasca::background
