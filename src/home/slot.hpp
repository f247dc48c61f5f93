#pragma once

#include "home/autosave.hpp"
#include "home/disk.hpp"

#include <QStringList>

namespace nevasca::home {

/// One autosaved game's files: the last save, the one before it, and a lock. Once taken, the lock
/// is held for as long as the Slot lives. Use it from one thread at a time.
class Slot {
public:
    static QString newName();
    /// The slots that hold a file, most recently saved first.
    static QStringList namesIn(const Folders& folders);

    /// Throws an Error if newName() could not have made `name`.
    Slot(const Folders& folders, const QString& name);

    const QString& name() const { return name_; }

    /// Throws an Error if another window holds the slot. A read-only folder passes, so that its
    /// games can still be played; write() then tries again for the lock.
    void claim();

    /// The last save if it is sound, whoever holds the slot. It changes nothing.
    std::optional<io::Match> peek() const;
    /// The newest sound save, unless another window holds the slot. Sets damaged files aside.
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
    QString name_;
    Lock lock_;
    std::optional<QByteArray> latest_; // what the last save holds, once known; empty if none
};

} // namespace nevasca::home
