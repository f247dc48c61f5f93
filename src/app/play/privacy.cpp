#include "app/play/privacy.hpp"

#include <algorithm>

namespace nevasca::app {

io::Control controlOf(const io::Company& company, rules::Seat seat) {
    return company.players[static_cast<std::size_t>(seat)].control;
}

void Privacy::follow(const rules::Table& table, const io::Company& company) {
    const bool isPerson = table.phase != rules::Phase::Over &&
                          controlOf(company, table.toAct()) == io::Control::Human;
    const Decider next{table.toAct(), table.turn, table.round(), isPerson, company.secrecy};
    browsed_.reset();
    if (next == decider_) {
        return;
    }
    if (next.turn != decider_.turn || next.round != decider_.round ||
        (isPerson && hasMouse_ != next.seat)) {
        hasMouse_.reset();
    }
    decider_ = next;

    const bool playsAlone =
        std::ranges::count(company.players, io::Control::Human, &io::Player::control) == 1;
    if (!isPerson) {
        state_ = State::Nobody;
    } else if (mustHold()) {
        state_ = State::Hidden;
    } else if (company.secrecy == io::Secrecy::Open || playsAlone || hasMouse_ == next.seat) {
        state_ = State::Shown;
    } else {
        state_ = State::Awaited;
    }
}

void Privacy::awaitPlayer() {
    if (state_ == State::Shown) {
        state_ = State::Awaited;
    }
}

void Privacy::reveal() {
    if (decider_.isPerson && !mustHold()) {
        state_ = State::Shown;
        hasMouse_ = decider_.seat;
    }
}

void Privacy::hide() {
    browsed_.reset();
    if (state_ == State::Shown) {
        state_ = State::Hidden;
        hasMouse_.reset();
    }
}

void Privacy::hold(bool held) {
    if (decider_.isPerson && mustHold()) {
        state_ = held ? State::Shown : State::Hidden;
    }
}

void Privacy::browse(rules::Seat seat) {
    if (decider_.secrecy == io::Secrecy::Open) {
        browsed_ = seat;
    }
}

std::optional<rules::Seat> Privacy::shown() const {
    if (browsed_) {
        return browsed_;
    }
    return state_ == State::Shown ? std::optional{decider_.seat} : std::nullopt;
}

} // namespace nevasca::app
