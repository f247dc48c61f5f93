#pragma once

#include <QObject>

#include <algorithm>
#include <atomic>
#include <memory>
#include <thread>

namespace nevasca::play {

/// Work off the window's thread. Cancelling it, starting another or destroying it stops the work,
/// and none of its messages arrive afterwards.
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work` is given the flag that tells it to stop, and its result goes to `done`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        cancel();
        mailbox_ = std::make_unique<QObject>();
        thread_ = std::thread{[this, work = std::move(work), done = std::move(done)] {
            post([done, result = work(cancelled_)] { done(result); });
        }};
    }

    /// For the work to call: runs `message` on the window's thread.
    template <class Message>
    void post(Message message) {
        QMetaObject::invokeMethod(mailbox_.get(), std::move(message), Qt::QueuedConnection);
    }

    void cancel() {
        cancelled_ = true;
        if (thread_.joinable()) {
            thread_.join();
        }
        mailbox_.reset();
        cancelled_ = false;
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::unique_ptr<QObject> mailbox_;
    std::thread thread_;
};

/// How many threads a Job may spread its work over.
inline int threadsForThinking() {
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
}

} // namespace nevasca::play
