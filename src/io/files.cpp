#include "io/tr.hpp"

#include <nevasca/io/files.hpp>
#include <nevasca/io/problem.hpp>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace nevasca::io {
namespace {

/// A pipe or a device could block for ever, or be replaced by a save.
QString reasonToAvoid(const QString& path) {
    if (path.isEmpty() || path.contains(QChar::Null)) {
        return Tr::tr("this is not a file name");
    }
    const QFileInfo info{path};
    return info.exists() && !info.isFile() ? Tr::tr("it is not an ordinary file") : QString{};
}

/// QSaveFile syncs the data but not the rename.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const int folder =
        ::open(QFile::encodeName(QFileInfo{path}.absolutePath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

QByteArray readFile(const QString& path, qsizetype maxBytes) {
    const auto failure = [&](const char* code, const QString& reason) {
        return Error{Problem{
            code, Tr::tr("Cannot read “%1”: %2.").arg(QDir::toNativeSeparators(path), reason)}};
    };
    if (const QString reason = reasonToAvoid(path); !reason.isEmpty()) {
        throw failure("cannot_read", reason);
    }
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly)) {
        throw failure("cannot_read",
                      file.exists() ? file.errorString() : Tr::tr("there is no such file"));
    }
    QByteArray bytes = file.read(std::min<qint64>(file.size(), maxBytes) + 1);
    if (file.error() != QFileDevice::NoError) {
        throw failure("cannot_read", file.errorString());
    }
    if (bytes.size() > maxBytes) {
        throw failure("too_large",
                      Tr::tr("it is larger than the limit of %1 MB").arg(maxBytes / 1024 / 1024));
    }
    return bytes;
}

void replaceFile(const QString& path, const QByteArray& bytes) {
    const auto failure = [&](const QString& reason) {
        return Error{
            Problem{"cannot_write",
                    Tr::tr("Cannot write “%1”: %2.").arg(QDir::toNativeSeparators(path), reason)}};
    };
    if (const QString reason = reasonToAvoid(path); !reason.isEmpty()) {
        throw failure(reason);
    }
    // commit() alone reports success after a short write, so each step is checked.
    QSaveFile file{path};
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        throw failure(file.errorString());
    }
    syncFolderOf(path);
}

} // namespace nevasca::io
