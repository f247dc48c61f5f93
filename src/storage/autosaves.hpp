#pragma once

// The games that are saved automatically. Each has an id, a last save and the save before that.

#include "storage/autosaver.hpp"
#include "storage/disk.hpp"
#include "storage/folders.hpp"
#include "storage/owned_file.hpp"

#include <nevasca/io/match.hpp>

#include <QDateTime>

#include <optional>

namespace nevasca::storage {

struct AutosavedGame {
    QString id;
    QDateTime savedAt;       ///< wall-clock time, so not always in order
    io::Match match;         ///< perhaps without its pictures
    bool fromBackup = false; ///< the last save cannot be used, and this is the one before
};

/// One game's files. While it lives, no other window is offered that game.
class GameFile {
public:
    /// For a new game.
    explicit GameFile(const Folders& folders);
    /// Throws an Error if another window holds that game.
    GameFile(const Folders& folders, const QString& id);

    const QString& id() const { return id_; }
    /// The newest sound save. A damaged one is set aside, and named in `problems`. Throws an Error
    /// if there is none.
    io::Match load(io::Problems& problems);
    /// Throws an Error, leaving the last save whole.
    io::Problems write(const io::Match& match);

private:
    OwnedFile lastSave(const QByteArray& seen) const;

    Folders folders_;
    QString id_;
    Lock hold_;
    OwnedFile file_;
};

/// Its key is the game's id.
Work workOf(const std::shared_ptr<GameFile>& file, const io::Match& match);

bool isFinished(const io::Match& match);
/// Whether `later` is the same game as `earlier`, at the same point or after more moves.
bool continues(const rules::Game& later, const rules::Game& earlier);

/// Whether a GameFile, in any window, has that game.
bool isHeld(const Folders& folders, const QString& id);
/// The newest sound save, for a list. It changes nothing. Throws an Error if there is none.
AutosavedGame peekGame(const Folders& folders, const QString& id);
/// The last played that is neither finished nor held. It reads no further, and never throws.
std::optional<AutosavedGame> findLastUnfinished(const Folders& folders, io::Problems& problems);
/// An unfinished game that continues `match`, or that `match` continues. It may be held.
std::optional<AutosavedGame> findSameGame(const Folders& folders, const io::Match& match);

/// Moves a game to the system's trash. Throws an Error if it is held, or cannot be moved.
void trashGame(const Folders& folders, const QString& id);

/// A file name for a saved game, with the current date in it.
QString gameFileName();
/// saveInPlaceOf(), but an earlier save of the same game is simply replaced.
QString saveGameAs(const QString& path, const io::Match& match);

} // namespace nevasca::storage
