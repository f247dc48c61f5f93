#include "background/job.hpp"

#include <algorithm>
#include <utility>

namespace nevasca::background {
namespace {

constexpr int progressSteps = 1000;

} // namespace

Job::Job(std::function<void(const QString&)> failed, std::function<void(double)> progressed)
    : failed_(std::move(failed)) {
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] { wait(); });
    QObject::connect(&watcher_, &QFutureWatcherBase::progressValueChanged, &watcher_,
                     [this, progressed = std::move(progressed)](int steps) {
                         if (progressed && isRunning()) {
                             progressed(static_cast<double>(steps) / progressSteps);
                         }
                     });
}

void Job::run(std::function<void(const Task&)> work, std::function<void()> done) {
    cancel();
    work_ = std::move(work);
    done_ = std::move(done);
    failure_.reset();
    cancelled_ = false;
    hasEnded_ = false;
    promise_ = QPromise<void>{};
    promise_.start();
    promise_.setProgressRange(0, progressSteps);
    watcher_.setFuture(promise_.future());
    thread_.reset(QThread::create([this] { perform(); }));
    thread_->start();
}

void Job::perform() {
    const auto report = [this](int done, int total) {
        promise_.setProgressValue(static_cast<int>(std::int64_t{progressSteps} * done / total));
    };
    try {
        work_({&cancelled_, report});
    } catch (const std::exception& error) {
        failure_ = QString::fromUtf8(error.what());
    }
    promise_.finish();
    hasEnded_ = true;
}

void Job::join() {
    thread_->wait();
    hasEnded_.wait(false); // already true; this shows TSan the ordering, which Qt's locks hide
    thread_.reset();
    work_ = {};
}

void Job::wait() {
    if (!isRunning()) {
        return;
    }
    join();
    // Copies, because a callback may start this job again.
    const std::function<void()> done = std::exchange(done_, {});
    const std::optional<QString> failure = failure_;
    if (failure) {
        failed_(*failure);
    } else {
        done();
    }
}

void Job::cancel() {
    if (isRunning()) {
        cancelled_ = true;
        join();
        done_ = {};
    }
}

int threadsToUse() { return std::clamp(QThread::idealThreadCount(), 1, 4); }

} // namespace nevasca::background
