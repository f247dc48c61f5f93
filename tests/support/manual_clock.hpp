#pragma once

#include "play/clock.hpp"

#include <QPointer>

#include <map>

namespace nevasca::test {

/// Time passes only when a test says so.
class ManualClock : public play::Clock {
public:
    void after(play::Duration delay, QObject* owner, const std::function<void()>& ring) override {
        alarms_.insert({now_ + delay, {owner, ring}});
    }

    void advance(play::Duration time) {
        const play::Duration end = now_ + time;
        while (!alarms_.empty() && alarms_.begin()->first <= end) {
            const auto alarm = alarms_.extract(alarms_.begin());
            now_ = alarm.key();
            if (alarm.mapped().first) {
                alarm.mapped().second();
            }
        }
        now_ = end;
    }

    play::Duration now() const { return now_; }

private:
    play::Duration now_{1000};
    std::multimap<play::Duration, std::pair<QPointer<QObject>, std::function<void()>>> alarms_;
};

} // namespace nevasca::test
