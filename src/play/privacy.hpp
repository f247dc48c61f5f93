#pragma once

#include <nevasca/io/match.hpp>

namespace nevasca::play {

/// Decides whose hand, if anyone's, may be on the shared screen.
class Privacy {
public:
    /// Call after every change of the table, the company or the phones.
    void follow(const rules::Table& table, const io::Company& company, rules::SeatSet phones);

    /// Whose hand reveal() would show.
    std::optional<rules::Seat> entitled() const;
    void reveal();
    void hide();
    /// Hides a hand that the others must not see, and says whether there was one.
    bool fold();
    /// Shows an open hand until the next command.
    void browse(rules::Seat seat);
    /// Whoever decides has made a move, so they have the mouse. A defender only says what to press.
    void noteMove() {
        if (decider_ && phase_ != rules::Phase::Defend) {
            hasMouse_ = decider_;
        }
        unattended_ = unattended_ && !keepsSecrets();
    }
    /// Forgets who has the mouse.
    void leaveUnattended();

    std::optional<rules::Seat> shown() const { return browsed_ ? browsed_ : shown_; }
    /// Whether the others must look away while a hand is shown.
    bool keepsSecrets() const {
        return secrecy_ != io::Secrecy::Open && !playsAlone() && !browsed_;
    }
    bool showsSecret() const { return shown_ && keepsSecrets(); }
    bool mustHold() const { return secrecy_ == io::Secrecy::HoldToLook && !playsAlone(); }
    /// The hand-over: the person whose turn begins has yet to say that they have the mouse.
    bool awaitsPlayer() const;

private:
    bool playsAlone() const;

    io::Secrecy secrecy_{}; // of whoever decides
    rules::Phase phase_{};
    rules::SeatSet people_;
    rules::SeatSet atMouse_;
    std::optional<rules::Seat> decider_; // if it is someone at the mouse
    bool unattended_ = false;
    std::optional<rules::Seat> hasMouse_;
    std::optional<rules::Seat> shown_;
    std::optional<rules::Seat> browsed_;
};

} // namespace nevasca::play
