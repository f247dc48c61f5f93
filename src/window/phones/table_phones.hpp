#pragma once

#include "phone/host.hpp"
#include "window/phones/phones_sheet.hpp"

namespace nevasca::window {

/// Opens one game to phones when someone asks, saves its seating, and runs the sheet of QR codes.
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
    static constexpr play::Duration timeToAnswer{5'000};

    /// Which phones held which seats of a game that has been left.
    struct LastGame {
        QString id;
        io::Company company;
        phone::Seating seating;
    };

    /// If the game was on phones when it was left, it is again. Otherwise no socket is opened
    /// until it is asked for. `id` is that of the game's autosave, or empty.
    TablePhones(ui::Window& window, storage::Folders folders, play::Clock& clock,
                std::optional<Launch>& launch, play::GameController& game, QString id);

    /// Nothing if no phone is in use.
    std::optional<LastGame> lastGame() const;
    /// Takes over the phones of whoever has kept their seat and name.
    void carryOver(LastGame last);
    /// Turns phones on, and shows the codes.
    void invite();
    /// Closes the socket. The phones keep trying to reconnect.
    void close();

private:
    bool inUse() const { return host_ && !game_.phones().empty(); }
    std::vector<phone::Adapter> adapters() const;
    /// Throws an Error, and leaves phones as they were.
    void listen(const phone::Seating& seating);
    bool tryToListen(const phone::Seating& seating);
    /// Brings back the phones of that seating, or else shows new codes.
    void resume(const phone::Seating& seating);
    void openAtLaunch(const std::optional<phone::Seating>& saved);
    void moveTo(const QHostAddress& address);
    void turnOff();
    void saveSeating();

    bool showsSheet() const { return sheet_ && ui::Window::of(sheet_) != nullptr; }
    bool hasEveryoneJoined() const;
    PhonesSheet::Content content() const;
    void explainFailure(const QString& why);
    void seatingChanged();
    void updateSheet();
    void watchDecider();

    ui::Window& window_;
    storage::Folders folders_;
    play::Clock& clock_;
    std::optional<Launch>& launch_;
    play::GameController& game_;
    QString id_;
    std::unique_ptr<phone::Host> host_;
    QPointer<PhonesSheet> sheet_;
    std::vector<phone::Adapter> offered_;
    std::optional<rules::Seat> awaited_; // whose phone is away while the game waits for it
    play::Timer arrivalWait_;
    play::Timer answerWait_;
};

} // namespace nevasca::window
