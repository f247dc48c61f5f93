#pragma once

#include "storage/autosave.hpp"
#include "ui/window.hpp"
#include "window/settings/preferences.hpp"

namespace nevasca::window {

/// Finds, opens, saves and deletes games, and tells the players of whatever goes wrong.
class SavedGames : public QObject {
    Q_OBJECT

public:
    SavedGames(ui::Window& window, Preferences& preferences)
        : window_(window), preferences_(preferences) {}

    /// Each problem is told once.
    void report(const io::Problems& problems);
    std::optional<storage::KeptGame> lastUnfinished();
    void resume(const QString& id);
    void browse();
    /// A game that is kept already stays one game: it is not kept a second time.
    void open(const QString& path);
    void askToSave(const io::Match& match, const std::function<void()>& saved = {});
    /// Adds the ending if it is missing, and asks before that replaces another file.
    void save(const io::Match& match, const QString& path, const std::function<void()>& saved = {});

    /// The autosave of the game at the table, which stays at the table if it is opened again.
    std::weak_ptr<storage::Autosave> playing;

signals:
    /// A finished game that was opened from a file has no autosave.
    void opened(const nevasca::io::Match& match,
                const std::shared_ptr<nevasca::storage::Autosave>& autosave);
    void deleted();

private:
    /// Opens `match`, or without one the kept game itself.
    void take(const QString& id, const std::optional<io::Match>& match);
    void askToDelete(const storage::KeptGame& game);
    void write(const io::Match& match, const QString& path, const std::function<void()>& saved);
    void remember(const QString& path);
    QString lastFolder() const;

    ui::Window& window_;
    Preferences& preferences_;
    QStringList reported_;
};

} // namespace nevasca::window
