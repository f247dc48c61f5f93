#pragma once

#include "window/phones/table_phones.hpp"
#include "window/session/session.hpp"

namespace nevasca::window {

/// Starts each session and ends the one before, asking first if its game is not saved.
class Sessions : public QObject {
    Q_OBJECT

public:
    enum class Phones : std::uint8_t {
        AsBefore, ///< whoever has one keeps it
        Invited,  ///< those, and codes for everyone else
    };

    explicit Sessions(Services services)
        : services_(std::move(services)), phones_(services_.window, services_.preferences.folders(),
                                                  services_.clock, services_.run) {}

    /// Null on the title screen.
    Session* current() const { return current_; }
    std::shared_ptr<storage::GameFile> file() const {
        return current_ != nullptr ? current_->file() : nullptr;
    }
    TablePhones& phones() { return phones_; }

    void startGame(const io::Match& match, Phones phones = Phones::AsBefore);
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
              Phones phones = Phones::AsBefore);
    void begin(const Session::Kind& kind, std::shared_ptr<play::GameController> game);
    void tryOut(std::size_t moment, const std::optional<play::Exercise>& exercise);
    void finishChapter();

    Services services_;
    Session* current_ = nullptr;
    TablePhones phones_;
};

} // namespace nevasca::window
