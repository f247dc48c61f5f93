#pragma once

#include "phone/plain_artwork.hpp"
#include "phone/site.hpp"
#include "support/manual_clock.hpp"
#include "support/random_play.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace nevasca::test {

/// Seat 0 is about to draw.
io::Match freshMatch(int players = 2, std::uint64_t seed = 1);

/// A game at instant speed that is open to phones, with no sockets.
struct Room {
    explicit Room(io::Match match = freshMatch(),
                  const phone::Seating& seating = {QHostAddress{QHostAddress::LocalHost}, 8000});

    /// Fills in our host name. An answer that is held comes later, in the same place.
    std::shared_ptr<std::optional<phone::Response>> ask(phone::Request request,
                                                        const QString& peer = "127.0.0.1");
    /// Throws if the answer is held.
    phone::Response get(const QString& target);
    int moves() const { return static_cast<int>(controller.match().game.record().moves.size()); }

    PlainArtwork artwork;
    ManualClock clock;
    play::GameController controller;
    phone::Site site;
};

/// Asks what the page asks.
struct Phone {
    /// Has scanned the seat's code.
    Phone(Room& where, rules::Seat seat);
    static Phone seated(Room& where, rules::Seat seat);

    std::string targetOf(const QString& name) const;
    phone::Status claim() const;
    phone::Response look() const;
    QJsonObject view() const;
    /// Waits for a view that differs from the present one.
    std::shared_ptr<std::optional<phone::Response>> watch() const;
    /// Those that the view does not refuse.
    std::vector<QJsonObject> offers() const;
    /// The message that would take the offer with that label. Throws if there is none.
    std::string tapOn(const QString& label) const;
    phone::Status send(const std::string& tap) const;
    phone::Status tap(const QString& label) const { return send(tapOn(label)); }

    Room* room;
    QString key;
    QString pass = phone::newSecret();
};

} // namespace nevasca::test
