#pragma once

#include "play/clock.hpp"
#include "play/gesture.hpp"

namespace nevasca::play {

/// A press this soon after a release is switch bounce, or X11's key auto-repeat.
inline constexpr Duration bounceTime{60};

/// Decides whether a press was meant for what is on offer now. The shared screen has one, and so
/// has each phone.
class InputPolicy {
public:
    /// After a change of player, a press may still be meant for the last screen.
    static constexpr Duration handOverTime{700};
    /// A press that was meant to skip the dice can come this long after they have stopped.
    static constexpr Duration lateSkip{300};
    /// No double click or double tap is this slow.
    static constexpr Duration timeToConfirm{400};

    /// A draw this soon after the free ones may be a miscount.
    static constexpr Duration lateDraw{2000};

    /// `reopened` is called when presses count again.
    InputPolicy(Clock& clock, std::function<void()> reopened);

    /// Nothing counts until handOverTime has passed and every mouse button has been let go.
    void noteHandOver();
    void noteDiceStopped();
    void noteFreeDraw() { freeDraw_.start(lateDraw); }
    void noteQuestion() { question_.start(timeToConfirm); }
    void setHeld(bool button);

    bool isHandingOver() const { return isHandingOver_; }
    bool admitsCommands() const { return !isHandingOver_ && !afterDice_.isRunning(); }
    bool followsFreeDraw() const { return freeDraw_.isRunning(); }
    bool admits(const Gesture& gesture) const;
    /// Whether a press now answers the last question, and is not the one that raised it.
    bool confirms() const { return !question_.isRunning(); }

private:
    void reopenIfClear();

    std::function<void()> reopened_;
    Timer handOver_;
    Timer bounce_;
    Timer afterDice_;
    Timer freeDraw_;
    Timer question_;
    bool isHandingOver_ = false;
    bool isHeld_ = false;
};

} // namespace nevasca::play
