#pragma once

#include "storage/autosave.hpp"
#include "storage/disk.hpp"

#include <QStringList>

namespace nevasca::storage {

/// One autosaved game's files: the last save, the one before it, and a lock. Once taken, the lock
/// is held for as long as this object lives. Use it from one thread at a time.
class AutosaveFiles {
public:
    static QString newId();
    /// The games that have a file, most recently saved first.
    static QStringList idsIn(const Folders& folders);

    /// Throws an Error if newId() could not have made `id`.
    AutosaveFiles(const Folders& folders, const QString& id);

    const QString& id() const { return id_; }

    /// Throws an Error if another window holds the game. A read-only folder passes, so that its
    /// games can still be played; write() then tries again for the lock.
    void claim();

    /// The last save if it is sound, whoever holds the game. It changes nothing.
    std::optional<io::Match> peek() const;
    /// The newest sound save, unless another window holds the game. Sets damaged files aside.
    std::optional<KeptGame> recover(io::Problems& problems);
    /// Like recover(), but throws an Error if there is no game.
    io::Match load();

    /// Throws an Error, leaving the last save whole.
    void write(const io::Match& match);

    /// Files that were set aside stay. Throws an Error.
    void erase();
    void eraseIfFree();

private:
    QString latestPath() const;
    QString backupPath() const;
    QByteArray adoptLatest() const;
    bool removeFiles() const;

    QString folder_;
    QString id_;
    Lock lock_;
    std::optional<QByteArray> latest_; // what the last save holds, once known; empty if none
};

} // namespace nevasca::storage
