#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>

namespace nevasca::play {

using Duration = std::chrono::milliseconds;

/// Real time. Tests substitute a fake clock that they advance themselves.
class Clock {
public:
    virtual ~Clock() = default;
    /// Calls `ring` after `delay`, unless `owner` has been destroyed.
    virtual void after(Duration delay, QObject* owner, const std::function<void()>& ring) {
        QTimer::singleShot(delay, Qt::PreciseTimer, owner, ring);
    }
};

/// A single-shot timer. Restarting, stopping or destroying it cancels the pending call.
class Timer {
public:
    explicit Timer(Clock& clock) : clock_(clock) {}

    void start(Duration delay, std::function<void()> ring = [] {}) {
        pending_ = std::make_unique<QObject>();
        clock_.after(delay, pending_.get(), [this, ring = std::move(ring)] {
            const std::unique_ptr<QObject> rung = std::move(pending_);
            ring();
        });
    }
    void stop() { pending_.reset(); }
    bool isRunning() const { return pending_ != nullptr; }

private:
    Clock& clock_;
    std::unique_ptr<QObject> pending_;
};

} // namespace nevasca::play
