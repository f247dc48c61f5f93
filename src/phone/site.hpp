#pragma once

#include "phone/page.hpp"
#include "phone/seating.hpp"
#include "play/game_controller.hpp"

#include <deque>

namespace nevasca::phone {

/// Routing and access control, with no sockets: it answers requests, and tells the controller which
/// seats are on phones. docs/phones.md lists the requests.
class Site : public QObject {
    Q_OBJECT

public:
    /// For each seat's phone, and for each other peer.
    static constexpr int maxRequestsPerSecond = 200;
    /// Long polling: a request for the next view is held until there is one, or for this long.
    static constexpr play::Duration heartbeat{10'000};
    static constexpr std::size_t maxHeldPerSeat = 4;

    enum class Presence : std::uint8_t {
        AtMouse,
        Scanned, ///< a phone has opened the link, and has yet to claim the seat
        Here,
        Away, ///< its phone has not been heard from lately
    };

    /// Begins a new sitting. The first three must outlive it.
    Site(play::GameController& controller, const Artwork& artwork, play::Clock& clock,
         Seating seating);

    void answer(const Request& request, const QHostAddress& peer, const Reply& reply);

    const Seating& seating() const { return seating_; }
    /// Empty for a computer's seat.
    QString link(rules::Seat seat) const;
    Presence presence(rules::Seat seat) const;

    /// Returns the seat to the shared screen and gives it a new link. The old link stops working.
    void release(rules::Seat seat);
    /// Whether the shared screen is showing the QR codes, which a phone may then dismiss.
    void setInviting(bool inviting);

signals:
    /// The seating has changed and should be saved.
    void seatingChanged();
    void presenceChanged();
    void startAsked();

private:
    struct Visit {
        rules::Seat seat = 0;
        QString pass;
        QByteArray seen; ///< the tag of the view that the phone has
    };
    struct Held {
        Visit visit;
        Reply reply;
        std::unique_ptr<play::Timer> limit;
    };

    QString authority() const;
    bool isOurs(const Request& request) const;
    bool isPerson(rules::Seat seat) const;
    bool isOwner(const Visit& visit) const;
    bool isWithinRate(const QString& asker);
    std::optional<rules::Seat> seatOf(const QString& key) const;

    Response viewFor(const Visit& visit) const;
    void watch(const Visit& visit, const Reply& reply);
    Response claim(const Visit& visit);
    Response take(rules::Seat seat, const std::string& tap);
    Response picture(const QString& name);

    void hearFrom(rules::Seat seat);
    void followCompany();
    void seatPhones();
    void publishSoon();
    void publish();

    play::GameController& controller_;
    const Artwork& artwork_;
    play::Clock& clock_;
    Seating seating_;
    Page page_;
    bool inviting_ = false;

    rules::PerSeat<std::deque<Held>> held_;
    std::vector<play::Timer> lastHeard_; // one for each seat, running while its phone is in touch
    QHash<QString, int> requests_;       // this second, by who asked
    QHash<QString, QByteArray> pictures_;
    play::Timer second_;
    play::Timer publishing_;
};

} // namespace nevasca::phone
