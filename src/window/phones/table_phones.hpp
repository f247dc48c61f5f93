#pragma once

#include "phone/host.hpp"
#include "ui/banner.hpp"
#include "window/menu/menu_options.hpp"
#include "window/phones/phones_sheet.hpp"
#include "window/phones/wake_lock.hpp"

#include <QPointer>

namespace nevasca::window {

/// The phones of an evening. It opens the table to them when someone asks, takes them from game to
/// game, and tells the room about them. Once open, the socket stays so until phones are turned off.
class TablePhones {
public:
    /// For `--phones`, and for tests, which stay on loopback.
    struct Launch {
        QStringList addresses;
        std::function<void(const QStringList& links)> opened{};
        std::function<void(const QString& why)> failed{};
    };

    /// How long the codes are up with nobody joining before the sheet says what to check.
    static constexpr play::Duration timeToArrive{20'000};
    /// How long the game waits for a phone that is away before the table is told.
    static constexpr play::Duration timeToAnswer{3'000};
    static constexpr play::Duration addressCheck{5'000};

    TablePhones(ui::Window& window, storage::Folders folders, play::Clock& clock,
                RunMenuOption run);
    ~TablePhones();

    /// From now on phones are served only at those addresses.
    void confineTo(const Launch& launch) { launch_ = launch; }
    /// Everyone keeps their phone, and a game that was left on phones is on them again. Otherwise
    /// no socket is opened. `id` is that of the game's autosave, or empty.
    void sitDown(play::GameController& game, const QString& id);
    /// Call it before that game is destroyed.
    void standUp();
    /// Turns phones on, and shows the codes.
    void invite();
    /// The same, unless everyone has a phone already.
    void inviteNewcomers();

    /// Tests replace it.
    std::function<std::function<void()>()> keepAwake = keepScreenAwake;

private:
    phone::Site& site() const { return host_->site(); }
    bool inUse() const { return host_ && game_ != nullptr && !game_->phones().empty(); }
    std::vector<phone::Adapter> adapters() const;
    /// Throws an Error, and leaves phones as they were.
    void listen(const phone::Seating& seating);
    bool tryToListen(const phone::Seating& seating);
    void openAtLaunch(const std::optional<phone::Seating>& saved);
    void checkAddress();
    void moveTo(const QHostAddress& address);
    void turnOff();
    bool startRematch();
    void saveSeating();

    bool showsSheet() const { return sheet_ && ui::Window::of(sheet_) != nullptr; }
    bool hasEveryoneJoined() const;
    PhonesSheet::Content content() const;
    void explainFailure(const QString& why);
    void seatingChanged();
    void updateSheet();
    void updateRoom();
    void updateBanner();

    ui::Window& window_;
    storage::Folders folders_;
    play::Clock& clock_;
    RunMenuOption run_;
    std::optional<Launch> launch_;
    play::GameController* game_ = nullptr;
    QMetaObject::Connection watchingGame_;
    QString id_;
    QString savedId_; // the one game whose file has the links

    std::unique_ptr<phone::Host> host_;
    QPointer<PhonesSheet> sheet_;
    ui::Banner* banner_;
    std::vector<phone::Adapter> offered_;
    std::optional<rules::Seat> awaited_; // whose phone is away while the game waits for it
    std::function<void()> letScreenSleep_;
    play::Timer arrivalWait_;
    play::Timer answerWait_;
    play::Timer addressWait_;
    play::Timer rematchWait_;
};

} // namespace nevasca::window
