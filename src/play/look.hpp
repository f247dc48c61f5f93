#pragma once

#include "play/clock.hpp"

namespace nevasca::play {

/// How long a hand stays up under "Hold to look".
class Look {
public:
    /// For those who cannot hold anything down: by touch, or with a screen reader.
    static constexpr Duration glanceTime{8000};

    /// `ended` is called when the hand should be hidden.
    Look(Clock& clock, std::function<void()> ended)
        : ended_(std::move(ended)), release_(clock), glance_(clock) {}

    /// Returns whether this is a new press, and not a bounce of the last.
    bool setHeld(bool held);
    void startGlance() { glance_.start(glanceTime, ended_); }
    /// Whoever is glancing has pressed something, so they are still there.
    void extendGlance();
    void stopGlance() { glance_.stop(); }

private:
    std::function<void()> ended_;
    Timer release_;
    Timer glance_;
    bool isHeld_ = false;
};

} // namespace nevasca::play
