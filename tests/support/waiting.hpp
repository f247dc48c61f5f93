#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <functional>
#include <stdexcept>

namespace nevasca::test {

/// Runs the event loop, and `meanwhile`, until `done`. It throws rather than wait for ever.
inline void
waitUntil(const std::function<bool()>& done, const std::function<void()>& meanwhile = [] {}) {
    const QDeadlineTimer longerThanAnyLoad{120'000};
    while (!done()) {
        if (longerThanAnyLoad.hasExpired()) {
            throw std::runtime_error{"what the test waited for never happened"};
        }
        meanwhile();
        QThread::usleep(200);
        QCoreApplication::processEvents();
    }
}

} // namespace nevasca::test
