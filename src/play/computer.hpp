#pragma once

#include "background/job.hpp"
#include "play/clock.hpp"

#include <nevasca/bots/coach.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::play {

/// Thinks for the seat to act, from that seat's View alone.
class Computer {
public:
    using Player = std::function<void(const rules::Command&)>;

    Computer(Clock& clock, std::function<void(const QString& why)> failed)
        : pause_(clock), job_(std::move(failed)) {}

    /// Gives the seat's move to `play` after a pause that does not depend on its hand.
    void decide(const io::Match& match, double pace, Player play);
    /// The same for a move that a lesson has fixed, with time to read about it.
    void recite(const rules::Command& command, double pace, Player play);
    void coach(const io::Match& match, const std::function<void(const bots::Coaching&)>& tell);
    void stop();
    /// Its move then waits only for the pause to end.
    bool hasFinishedThinking() const { return decision_.has_value(); }
    bool isDeciding() const { return play_ != nullptr; }

private:
    void begin(Duration pause, Player play);
    void playIfReady();

    Timer pause_;
    std::optional<rules::Command> decision_;
    Player play_;
    background::Job job_;
};

} // namespace nevasca::play
