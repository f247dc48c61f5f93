#pragma once

#include "app/play/job.hpp"

#include <nevasca/bots/advice.hpp>
#include <nevasca/io/match.hpp>

#include <QTimer>

#include <functional>

namespace nevasca::app {

/// Thinks for the seat to act, from that seat's View alone.
class Computer {
public:
    Computer();

    /// Gives the seat's move to `play` after a pause that does not depend on its hand.
    void decide(const io::Match& match, double pace,
                std::function<void(const rules::Command&)> play);
    void advise(const io::Match& match, const std::function<void(const bots::Advice&)>& tell);
    void stop();

private:
    void playIfReady();

    QTimer pause_;
    std::optional<rules::Command> decision_;
    std::function<void(const rules::Command&)> play_;
    Job job_;
};

/// How long a computer of that level waits before it is seen to move.
int pauseBeforeMove(io::Control level, rules::Phase phase, double pace);

} // namespace nevasca::app
