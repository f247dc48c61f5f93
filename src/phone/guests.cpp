#include "phone/guests.hpp"

#include "phone/seating.hpp"
#include "storage/scoreboard.hpp"

#include <algorithm>

namespace nevasca::phone {

using rules::Seat;

Guest::Guest(QString person, play::Clock& clock)
    : name(std::move(person)), key(newSecret()), lastHeard(clock) {}

void Guests::seatAfresh(const std::vector<io::Player>& players) {
    for (Guest& guest : guests_) {
        guest.seat.reset();
        guest.gaveSeatToComputer = false;
    }
    follow(players);
}

bool Guests::follow(const std::vector<io::Player>& players) {
    bool hasChanged = false;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const io::Player& player = players[seat];
        const bool isPerson = player.kind == io::PlayerKind::Human;
        Guest* seated = at(seat);
        if (seated != nullptr && isPerson) {
            seated->name = player.name;
        } else if (seated != nullptr) {
            seated->seat.reset();
            seated->gaveSeatToComputer = true;
            hasChanged = true;
        } else if (isPerson) {
            const auto known = std::ranges::find_if(guests_, [&](const Guest& guest) {
                return !guest.seat &&
                       storage::comparableName(guest.name) == storage::comparableName(player.name);
            });
            Guest& guest =
                known != guests_.end() ? *known : guests_.emplace_back(player.name, clock_);
            guest.seat = seat;
            hasChanged = true;
        }
    }
    return hasChanged;
}

void Guests::renewLink(Guest& guest, Farewell why) {
    constexpr std::size_t mostRemembered = 32;
    const QString old = std::exchange(guest.key, newSecret());
    oldLinks_.push_back({old, why, guest.key});
    if (oldLinks_.size() > mostRemembered) {
        oldLinks_.pop_front();
    }
    guest.pass.clear();
    guest.peer.clear();
    guest.askingPass.clear();
    guest.refusedPass.clear();
    guest.lastHeard.stop();
}

Guest* Guests::at(Seat seat) {
    const auto found = std::ranges::find(guests_, std::optional{seat}, &Guest::seat);
    return found != guests_.end() ? &*found : nullptr;
}

Guest* Guests::withKey(const QString& key) {
    const auto found = std::ranges::find_if(
        guests_, [&](const Guest& guest) { return matchesSecret(key, guest.key); });
    return found != guests_.end() ? &*found : nullptr;
}

const Guest* Guests::otherOn(const Guest& guest, const QString& pass,
                             const QHostAddress& peer) const {
    const auto found = std::ranges::find_if(guests_, [&](const Guest& other) {
        const bool sharesAddress = !peer.isLoopback() && other.peer == peer;
        return &other != &guest && other.seat && (matchesSecret(pass, other.pass) || sharesAddress);
    });
    return found != guests_.end() ? &*found : nullptr;
}

Guests::OldLink Guests::oldLink(const QString& key) const {
    const auto found = std::ranges::find_if(
        oldLinks_, [&](const OldLink& old) { return matchesSecret(key, old.key); });
    return found != oldLinks_.end() ? *found : OldLink{key};
}

} // namespace nevasca::phone
