#pragma once

#include "play/choreography.hpp"

namespace nevasca::play {

/// How much of a game the onlookers have been shown: a moment of its history, and a beat of the
/// move that led there. The rules are always ahead of it.
class Playback {
public:
    /// `match` must outlive it.
    explicit Playback(const io::Match& match) : match_(match) {}

    /// With `showing`, the move that led there is yet to be acted out.
    void arriveAt(std::size_t moment, bool showing);
    void nextBeat() { ++next_; }
    /// The language has changed.
    void reword() { show_ = choreograph(match_, moment_); }

    std::size_t moment() const { return moment_; }
    /// The latest moment that has been shown in full.
    std::size_t momentShown() const {
        return beat() != nullptr && moment_ > 0 ? moment_ - 1 : moment_;
    }
    /// The state at moment(), including every hand.
    const rules::State& state() const { return match_.game.history()[moment_].state; }

    /// Null once the move has been shown.
    const Beat* beat() const { return next_ < show_.beats.size() ? &show_.beats[next_] : nullptr; }
    const Stage& stage() const { return beat() != nullptr ? beat()->stage : show_.closing; }
    bool hasDice() const { return show_.hasDice; }
    /// Dice have been shown, and what is left to show takes no time.
    bool haveDiceJustStopped() const;
    /// What an onlooker has been shown so far.
    rules::Events log() const;
    /// What that seat drew in the last move, if anything.
    std::optional<rules::CardId> cardJustDrawn(rules::Seat seat) const;

private:
    const io::Match& match_;
    std::size_t moment_ = 0;
    Show show_;
    std::size_t next_ = 0;
};

} // namespace nevasca::play
