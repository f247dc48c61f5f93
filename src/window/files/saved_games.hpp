#pragma once

#include "storage/autosaves.hpp"
#include "window/files/list_sheet.hpp"
#include "window/files/save_guard.hpp"
#include "window/settings/preferences.hpp"

namespace nevasca::window {

/// Finds, opens, saves and deletes games, and tells the players of whatever goes wrong.
class SavedGames : public QObject {
    Q_OBJECT

public:
    /// Gives the file of the game being played, if there is one.
    using FileAtTable = std::function<std::shared_ptr<storage::GameFile>()>;

    SavedGames(ui::Window& window, Preferences& preferences, SaveGuard& guard,
               FileAtTable fileAtTable)
        : window_(window), preferences_(preferences), guard_(guard),
          fileAtTable_(std::move(fileAtTable)) {}

    std::optional<storage::AutosavedGame> lastUnfinished();
    void resumeLast();
    void browse();
    /// If the file continues an autosaved game or the reverse, they stay one game, which opens at
    /// the later point. If they have diverged, they become two autosaved games.
    void open(const QString& path);
    void askToSave(const io::Match& match);
    /// Whatever else is at `path` goes to the trash.
    void save(const io::Match& match, const QString& path);

signals:
    /// A finished game that was opened from a file is not autosaved, and has no `file`.
    void opened(const nevasca::io::Match& match,
                const std::shared_ptr<nevasca::storage::GameFile>& file);

private:
    void resume(const QString& id);
    /// Throws an Error if another window holds the game.
    std::shared_ptr<storage::GameFile> hold(const QString& id) const;
    /// Whether this window may overwrite that autosave: no other holds it, and no move is unsaved.
    bool isFree(const QString& id) const;
    io::Match load(storage::GameFile& file);
    void openWithAutosave(const io::Match& inFile, const QString& id);
    /// The ids of autosaved games and the paths of recent files, in the order of the list.
    QStringList listed();
    ListEntry entryFor(const QString& idOrPath);
    void askToDelete(const QString& id, const QString& summary);
    void remember(const QString& path);
    QString lastFolder() const;

    ui::Window& window_;
    Preferences& preferences_;
    SaveGuard& guard_;
    FileAtTable fileAtTable_;
    QPointer<ListSheet> list_;
};

} // namespace nevasca::window
