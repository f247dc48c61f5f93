#pragma once

#include <nevasca/io/match.hpp>

#include <optional>

namespace nevasca::app {

/// Decides whose hand, if anyone's, may be on the screen.
class Privacy {
public:
    /// Call after every change of the table or the company.
    void follow(const rules::Table& table, const io::Company& company);
    /// For a game that has just been opened: nobody knows who has the mouse.
    void awaitPlayer();

    void reveal();
    void hide();
    void hold(bool held);
    /// With open hands, shows another person's until the decision moves on.
    void browse(rules::Seat seat);

    std::optional<rules::Seat> shown() const;
    /// The hand-over: the person who decides has yet to say that they have the mouse.
    bool awaitsPlayer() const { return state_ == State::Awaited; }

private:
    enum class State : std::uint8_t { Nobody, Awaited, Hidden, Shown };

    struct Decider {
        rules::Seat seat = 0;
        rules::Seat turn = 0;
        int round = 0;
        bool isPerson = false;
        io::Secrecy secrecy{};

        bool operator==(const Decider&) const = default;
    };

    bool mustHold() const { return decider_.secrecy == io::Secrecy::HoldToLook; }

    Decider decider_;
    State state_ = State::Nobody;
    std::optional<rules::Seat> hasMouse_; // known only within one turn
    std::optional<rules::Seat> browsed_;
};

io::Control controlOf(const io::Company& company, rules::Seat seat);

} // namespace nevasca::app
