#pragma once

#include "storage/disk.hpp"
#include "storage/kept_games.hpp"

#include <QStringList>

#include <functional>

namespace nevasca::storage {

/// One autosaved game's files: the last save, the one before it, and a lock. Once taken, the lock
/// is held for as long as this object lives. Use it from one thread at a time.
class AutosaveFiles {
public:
    static QString newId();
    /// The games that have a file, most recently saved first.
    static QStringList idsIn(const Folders& folders);
    /// Whether the game has a file, or a lock that promises one.
    static bool exist(const Folders& folders, const QString& id);

    /// Throws an Error if newId() could not have made `id`.
    AutosaveFiles(const Folders& folders, const QString& id);

    const QString& id() const { return id_; }

    /// Throws an Error if another window holds the game. A read-only folder passes, so that its
    /// games can still be played; write() then tries again for the lock.
    void claim();

    /// What the last save holds, sound or not; empty if it cannot be read.
    QByteArray latestBytes() const;
    /// Whether the text is in either save.
    bool contain(const QByteArray& text) const;
    /// The newest sound save, whoever holds the game. It changes nothing.
    std::optional<KeptGame> peek() const;
    /// The newest sound save, unless another window holds the game. Sets damaged files aside.
    std::optional<KeptGame> recover(io::Problems& problems);
    /// Like recover(), but throws an Error if there is no game.
    io::Match load();

    /// Throws an Error, leaving the last save whole.
    void write(const io::Match& match);

    /// Erases the copies too. Files that were set aside stay. Throws an Error.
    void erase();
    /// Does nothing if another window holds the game. `condition` is asked under the lock.
    void eraseIf(const std::function<bool(const AutosaveFiles&)>& condition);
    /// Erases the other games whose last save is sound and equals this one's, unless they are held.
    void eraseCopies();

private:
    QString latestPath() const;
    QString backupPath() const;
    QString lockPath() const;
    KeptGame read(const QString& path) const;
    QByteArray adoptLatest() const;
    bool removeFiles() const;

    Folders folders_;
    QString id_;
    Lock lock_;
    std::optional<QByteArray> latest_; // what the last save holds, once known; empty if none
};

} // namespace nevasca::storage
