#pragma once

// What every stored file needs: a lock against other windows, and ways to remove a file without
// destroying it.

#include <nevasca/io/problem.hpp>

#include <QLockFile>

#include <chrono>

namespace nevasca::storage {

/// A lock file. It excludes other windows until it is destroyed or its process dies.
class Lock {
public:
    enum class Status : std::uint8_t { Taken, Busy, Unwritable };

    explicit Lock(const QString& guardedPath);

    /// Makes the folder if need be. Taking a lock twice is harmless.
    Status take(std::chrono::milliseconds patience);
    /// Waits for any window that is writing. Throws an Error unless the lock is taken.
    void require();

private:
    QString guardedPath_;
    QLockFile file_;
};

/// Whether a file is corrupt, and not merely inaccessible, newer than this program or saved in
/// another encoding.
bool isDamage(const io::Error& error);

/// The error in reading `path`, as one problem that names the file.
io::Problem describe(const QString& path, const io::Error& error);

/// Moves a damaged file to a name that is never reused, and says so. Throws an Error if it cannot.
io::Problem setAside(const QString& path, const io::Error& damage);

/// False too if the file cannot be read.
bool hasBytes(const QString& path, const QByteArray& bytes);

/// `path` if no file has it; otherwise with the first free number before its ending.
QString freePathLike(const QString& path);

/// The system's trash. Throws an Error, leaving the file where it is.
void moveToTrash(const QString& path);

/// Writes a file that a player has asked for, and returns its path. A file that is there
/// goes to the trash; if it cannot, the new one gets a numbered name. Throws an Error.
QString saveInPlaceOf(const QString& path, const QByteArray& bytes);

} // namespace nevasca::storage
