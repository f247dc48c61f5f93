#pragma once

#include "play/clock.hpp"

#include <nevasca/io/match.hpp>

#include <QHostAddress>

#include <deque>
#include <list>

namespace nevasca::phone {

/// A person who has a link. They are known by their name, so they keep it from game to game.
struct Guest {
    Guest(QString person, play::Clock& clock);

    bool hasPhone() const { return !pass.isEmpty(); }

    QString name;
    QString key;    ///< in their link
    QString pass{}; ///< made by the phone that claimed the link; empty until one has
    QHostAddress peer{};
    std::optional<rules::Seat> seat{};
    bool gaveSeatToComputer = false;
    QString askingPass{}; ///< of a phone that waits for the table to let it have the link
    QHostAddress askingPeer{};
    QString refusedPass{};
    play::Timer lastHeard; ///< runs while a phone is in touch
};

/// Why a link has stopped working.
enum class Farewell : std::uint8_t {
    Unknown,
    BackToMouse,
    Moved,
    PhonesOff,
    NewAddress,
    TableClosed
};

/// Who has which link and which seat, for as long as phones are on.
class Guests {
public:
    struct OldLink {
        QString key;
        Farewell why = Farewell::Unknown;
        QString nextKey{}; ///< after a move
    };

    explicit Guests(play::Clock& clock) : clock_(clock) {}

    /// For another game, or with no players for none. Each person gets a seat and a link.
    void seatAfresh(const std::vector<io::Player>& players);
    /// For a change within a game, in which a renamed seat keeps its guest. Returns whether anyone
    /// has gained or lost a seat.
    bool follow(const std::vector<io::Player>& players);
    /// Ends the guest's link and gives them a new one, which no phone holds.
    void renewLink(Guest& guest, Farewell why);

    // Null if there is none.
    Guest* at(rules::Seat seat);
    Guest* withKey(const QString& key);
    /// Another guest whose cards that phone holds. With its storage blocked, only its address
    /// tells.
    const Guest* otherOn(const Guest& guest, const QString& pass, const QHostAddress& peer) const;
    OldLink oldLink(const QString& key) const;

private:
    play::Clock& clock_;
    std::list<Guest> guests_;
    std::deque<OldLink> oldLinks_;
};

} // namespace nevasca::phone
