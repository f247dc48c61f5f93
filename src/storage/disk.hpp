#pragma once

// What every kept file needs: a lock against other windows, and a way out when it is damaged.

#include <nevasca/io/problem.hpp>

#include <QLockFile>

#include <chrono>

namespace nevasca::storage {

/// Keeps other windows away until it is destroyed or its process dies.
class Lock {
public:
    enum class Status : std::uint8_t { Taken, Busy, Unwritable };

    explicit Lock(const QString& path);

    /// Makes the lock's folder if need be. Taking a lock twice is harmless.
    Status take(std::chrono::milliseconds patience);
    /// Throws an Error unless the lock is taken.
    void require(std::chrono::milliseconds patience);

private:
    QString folder_;
    QLockFile file_;
};

/// Whether a file's own contents are at fault, rather than the disk or this program's age.
bool isDamage(const io::Error& error);

/// The error in reading `path`, as one problem that names the file.
io::Problem describe(const QString& path, const io::Error& error);

/// Moves a damaged file to a name that is never reused, and says so. Throws an Error if it cannot.
io::Problem setAside(const QString& path, const io::Error& damage);

} // namespace nevasca::storage
