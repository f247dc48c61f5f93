#pragma once

#include "window/session/session.hpp"

namespace nevasca::window {

/// Starts each session and ends the one before, asking first if its game is not saved.
class Sessions : public QObject {
    Q_OBJECT

public:
    enum class Phones : std::uint8_t {
        No,
        AsBefore, ///< those of the last game
        Invited,  ///< those, and codes for everyone else
    };

    explicit Sessions(Services services) : services_(std::move(services)) {}

    /// Null on the title screen.
    Session* current() const { return current_; }
    std::shared_ptr<storage::GameFile> file() const {
        return current_ != nullptr ? current_->file() : nullptr;
    }
    /// From now on phones are served only at those addresses.
    void confinePhonesTo(const TablePhones::Launch& launch) { services_.phonesLaunch = launch; }

    void startGame(const io::Match& match, Phones phones = Phones::No);
    void resume(const io::Match& match, const std::shared_ptr<storage::GameFile>& file);
    void rematch();
    void endTryOut();
    void startLesson(int chapter = 0);
    /// `then` must show a screen.
    void end(const std::function<void()>& then);

signals:
    /// A seat has been given another name in mid-game.
    void renamed(const QString& before, const QString& after);

private:
    /// Prepares the pictures, and then takes the game to the table.
    void play(const io::Match& match, play::GameController::Start start, const Session::Kind& kind,
              Phones phones);
    void begin(const Session::Kind& kind, std::shared_ptr<play::GameController> game);
    void tryOut(std::size_t moment);
    void finishChapter();

    Services services_;
    Session* current_ = nullptr;
    std::optional<TablePhones::LastGame> lastPhones_;
};

} // namespace nevasca::window
