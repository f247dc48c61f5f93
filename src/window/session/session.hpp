#pragma once

#include "storage/autosaves.hpp"
#include "window/files/save_guard.hpp"
#include "window/table/play_screen.hpp"

#include <nevasca/bots/review.hpp>

namespace nevasca::window {

/// What every session uses. All of it outlives them.
struct Services {
    ui::Window& window;
    Preferences& preferences;
    SaveGuard& guard;
    play::Clock& clock;
    RunMenuOption run;
};

/// One sitting at the table. It owns the controller and the autosave, and opens the
/// sheets that are about its game.
class Session : public QObject {
    Q_OBJECT

public:
    struct RealGame {
        std::shared_ptr<storage::GameFile>
            file; ///< null for a finished game that is only looked at
        std::optional<bots::Review> review{};
        bool opensReview = false; ///< over its results
    };
    /// Plays on from a moment of a finished game, and saves nothing.
    struct TryOut {
        io::Match original;
        std::optional<bots::Review> review;       ///< of the original
        std::optional<play::Exercise> exercise{}; ///< that it opens with
    };
    struct Lesson {
        int chapter = 0;
    };
    using Kind = std::variant<RealGame, TryOut, Lesson>;

    /// It takes over the window's screen.
    Session(Services& services, Kind kind, std::shared_ptr<play::GameController> game);

    /// Null if it is of another kind.
    template <class Wanted>
    const Wanted* as() const {
        return std::get_if<Wanted>(&kind_);
    }
    const io::Match& match() const { return game_->match(); }
    const std::optional<bots::Review>& review() const { return review_; }
    PlayScreen& screen() const { return *screen_; }
    /// Null if its game is not saved.
    std::shared_ptr<storage::GameFile> file() const;
    /// The Autosaver's key for its game, or empty.
    QString saveKey() const;

    /// Lets go of its file at once. Its screen must be replaced next.
    void end();

    void showPlayers();
    void showReview();
    void showReplay(std::size_t moment = 0);

signals:
    void tryOutAsked(std::size_t moment, const std::optional<nevasca::play::Exercise>& exercise);
    void chapterFinished();
    void renamed(const QString& before, const QString& after);

private:
    void save() const;
    void finish();
    void setCompany(const io::Company& company);

    Services& services_;
    Kind kind_;
    std::shared_ptr<play::GameController> game_;
    std::optional<bots::Review> review_;
    PlayScreen* screen_;
    bool hasEnded_ = false;
};

} // namespace nevasca::window
