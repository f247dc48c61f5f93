#pragma once

#include "play/choreography.hpp"

namespace nevasca::play {

/// How much of a game the onlookers have been shown: a moment of its history, and a beat of the
/// move that led there. The rules are always ahead of it.
class Playback {
public:
    /// `match` must outlive it.
    explicit Playback(const io::Match& match) : match_(match) {}

    /// The last `movesToShow` of the moves that led there are yet to be acted out.
    void arriveAt(std::size_t moment, std::size_t movesToShow);
    void nextBeat() { ++next_; }
    /// The language or a name has changed.
    void reword();

    std::size_t moment() const { return moment_; }
    /// The latest moment that has been shown in full.
    std::size_t momentShown() const {
        return beat() != nullptr && first_ > 0 ? first_ - 1 : moment_;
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
    /// What that seat has drawn in the turn that is under way.
    rules::Pile drawnThisTurn(rules::Seat seat) const;
    /// What that seat drew in the last move, if anything.
    std::optional<rules::CardId> cardJustDrawn(rules::Seat seat) const;

private:
    const io::Match& match_;
    std::size_t first_ = 0; // the moment that the first move on show led to
    std::size_t moment_ = 0;
    Show show_;
    std::size_t next_ = 0;
};

} // namespace nevasca::play
