#pragma once

#include <nevasca/io/problem.hpp>

#include <functional>

namespace nevasca::storage {

/// A file that one window writes again and again. It replaces only the bytes that it last saw: if
/// anything else has changed the file, it leaves that as it is and goes on under a new name.
class OwnedFile {
public:
    /// `seen` is what was read from `path`; it is empty for a file that is yet to be written.
    /// `freePath` gives the new name, in the same folder.
    OwnedFile(QString path, QByteArray seen, std::function<QString()> freePath)
        : path_(std::move(path)), seen_(std::move(seen)), freePath_(std::move(freePath)) {}

    // write() changes what these three give, so flush the Autosaver first.
    const QString& path() const { return path_; }
    bool isWritten() const { return !seen_.isEmpty(); }
    /// Whether the file still holds what was last read or written.
    bool isUnchanged() const;

    /// With a `backupPath`, the bytes that are replaced are copied there first. Returns a warning
    /// if it had to switch to a new name. Throws an Error, leaving the file whole.
    io::Problems write(const QByteArray& bytes, const QString& backupPath = {});

private:
    QString path_;
    QByteArray seen_;
    std::function<QString()> freePath_;
};

} // namespace nevasca::storage
