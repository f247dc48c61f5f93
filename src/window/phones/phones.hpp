#pragma once

#include "play/game_controller.hpp"
#include "storage/folders.hpp"
#include "ui/window.hpp"

namespace nevasca::window {

/// What the window tells of its games, so that phones can follow them. This class itself is for a
/// build without phones, and ignores it all; TablePhones is the other kind.
class Phones {
public:
    /// For `--phones`, and for tests, which stay on loopback.
    struct Launch {
        QStringList addresses;
        std::function<void(const QStringList& links)> opened{};
        std::function<void(const QString& why)> failed{};
    };

    virtual ~Phones() = default;

    /// From now on it listens only at those addresses. With `opened`, the next table has phones on.
    virtual void confineTo(const Launch& /*launch*/) {}
    /// A game has come to the table. If it was on phones when it was left, it is again.
    /// `id` is that of its autosave, or empty.
    virtual void join(const std::shared_ptr<play::GameController>& /*game*/,
                      const QString& /*id*/) {}
    /// Closes the socket, but remembers the phones.
    virtual void leave() {}

    /// Gives a new game the last one's phones, for whoever has kept their seat and name.
    virtual void carryOver() {}
    /// Turns phones on, and shows the codes.
    virtual void invite() {}
    /// Whether anyone holds their cards on a phone.
    virtual bool inUse() const { return false; }
};

/// The kind that this build has. Until it is asked, it opens no socket and lists no network.
std::unique_ptr<Phones> makePhones(ui::Window& window, const storage::Folders& folders,
                                   play::Clock& clock);

/// What is wrong with an address for `--phones`, or nothing.
QString faultInAddress(const QString& address);

} // namespace nevasca::window
