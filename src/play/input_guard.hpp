#pragma once

#include "play/clock.hpp"

namespace nevasca::play {

/// Keeps one player's presses from reaching the next. Once raised, it stays up until enough time
/// has passed and every key and button has been let go.
class InputGuard : public QObject {
    Q_OBJECT

public:
    static constexpr Duration handOverTime{700};
    /// A release that is followed this soon by a press is a bounce, or X11's way to repeat a key.
    static constexpr Duration bounceTime{60};

    explicit InputGuard(Clock& clock) : waiting_(clock), settling_(clock), lookEnding_(clock) {}

    void raise();
    bool isUp() const { return isUp_; }
    /// What is down at the shared screen: anything at all, and something that looks at a hand.
    void setHeld(bool anything, bool look);

signals:
    void lowered();
    /// Not for a press that began while the guard was up.
    void lookBegan();
    void lookEnded();

private:
    void lowerIfClear();

    Timer waiting_;
    Timer settling_;
    Timer lookEnding_;
    bool isUp_ = false;
    bool anythingHeld_ = false;
    bool lookHeld_ = false;
};

} // namespace nevasca::play
