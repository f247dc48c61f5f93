#pragma once

#include <QCoreApplication>
#include <QEvent>

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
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
        mailbox_ = std::make_unique<Mailbox>();
        thread_ = std::thread{[this, work = std::move(work), done = std::move(done)] {
            post([done, result = work(cancelled_)] { done(result); });
        }};
    }

    /// For the work to call: runs `message` on the window's thread.
    void post(std::function<void()> message) {
        const std::scoped_lock guard{mailbox_->mutex};
        mailbox_->messages.push_back(std::move(message));
        QCoreApplication::postEvent(mailbox_.get(), new QEvent{QEvent::User});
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
    /// Messages pass under a lock of our own, which TSan can see, as it cannot see Qt's.
    struct Mailbox : QObject {
        void customEvent(QEvent* /*event*/) override {
            std::unique_lock guard{mutex};
            const std::function<void()> message = std::move(messages.front());
            messages.pop_front();
            guard.unlock();
            message();
        }

        std::mutex mutex;
        std::deque<std::function<void()>> messages;
    };

    std::atomic<bool> cancelled_ = false;
    std::unique_ptr<Mailbox> mailbox_;
    std::thread thread_;
};

/// How many threads a Job may spread its work over.
inline int threadsForThinking() {
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
}

} // namespace nevasca::play
