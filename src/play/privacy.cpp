#include "play/privacy.hpp"

#include <utility>

namespace nevasca::play {

using namespace rules;

void Privacy::follow(const Table& table, const io::Company& company, SeatSet phones) {
    const SeatSet people = company.people();
    SeatSet atMouse;
    for (const Seat seat : people) {
        if (!phones.contains(seat)) {
            atMouse.insert(seat);
        }
    }
    if (!people_.empty() && (people != people_ || atMouse != atMouse_)) {
        leaveUnattended();
    }
    const bool isOver = table.phase == Phase::Over;
    const auto decider =
        !isOver && atMouse.contains(table.toAct()) ? std::optional{table.toAct()} : std::nullopt;
    const io::Secrecy secrecy = decider ? company.secrecyOf(*decider) : company.secrecy;
    const bool isNews = decider != decider_ || secrecy != secrecy_ || people != people_;
    people_ = people;
    atMouse_ = isOver ? SeatSet{} : atMouse;
    secrecy_ = secrecy;
    phase_ = table.phase;
    decider_ = decider;
    browsed_.reset();
    if (isNews || isOver) {
        shown_ = unattended_ || keepsSecrets() ? std::nullopt : entitled();
    }
    if (decider && secrecy == io::Secrecy::Open) {
        hasMouse_ = decider;
    }
}

bool Privacy::playsAlone() const { return people_.size() == 1 && atMouse_ == people_; }

std::optional<Seat> Privacy::entitled() const { return playsAlone() ? *people_.begin() : decider_; }

void Privacy::reveal() {
    shown_ = hasMouse_ = entitled();
    browsed_.reset();
    unattended_ = false;
}

void Privacy::browse(Seat seat) {
    fold(); // everyone will be looking when the browsing ends
    browsed_ = seat;
}

void Privacy::hide() {
    shown_.reset();
    browsed_.reset();
}

bool Privacy::fold() {
    if (!shown_ || !keepsSecrets()) {
        return false;
    }
    shown_.reset();
    return true;
}

void Privacy::leaveUnattended() {
    hide();
    hasMouse_.reset();
    unattended_ = true;
}

bool Privacy::awaitsPlayer() const {
    return decider_ && phase_ == Phase::Draw && secrecy_ != io::Secrecy::HoldToLook &&
           (unattended_ ||
            (secrecy_ != io::Secrecy::Open && !playsAlone() && hasMouse_ != decider_));
}

} // namespace nevasca::play
