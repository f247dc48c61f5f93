#include "io/contexts.hpp"

#include <nevasca/io/files.hpp>
#include <nevasca/io/problem.hpp>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace nevasca::io {
namespace {

/// A pipe or a device could block for ever, or be replaced by a save.
QString reasonToAvoid(const QString& path) {
    if (path.isEmpty() || path.contains(QChar::Null)) {
        //: A reason, after “Cannot read …:” or “Cannot write …:”
        return FileText::tr("this is not a file name");
    }
    const QFileInfo info{path};
    //: A reason, after “Cannot read …:” or “Cannot write …:”. It may be a folder
    return info.exists() && !info.isFile() ? FileText::tr("it is not an ordinary file") : QString{};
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
        //: %1 is a path, and %2 a reason such as “there is no such file”
        return Error{Problem{
            code,
            FileText::tr("Cannot read “%1”: %2.").arg(QDir::toNativeSeparators(path), reason)}};
    };
    if (const QString reason = reasonToAvoid(path); !reason.isEmpty()) {
        throw failure("cannot_read", reason);
    }
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly)) {
        //: A reason, after “Cannot read …:”
        throw failure("cannot_read",
                      file.exists() ? file.errorString() : FileText::tr("there is no such file"));
    }
    QByteArray bytes = file.read(std::min<qint64>(file.size(), maxBytes) + 1);
    if (file.error() != QFileDevice::NoError) {
        throw failure("cannot_read", file.errorString());
    }
    if (bytes.size() > maxBytes) {
        //: A reason, after “Cannot read …:”. “It” is the file, and %1 is a number
        throw failure(
            "too_large",
            FileText::tr("it is larger than the limit of %1 MB").arg(maxBytes / 1024 / 1024));
    }
    return bytes;
}

void replaceFile(const QString& path, const QByteArray& bytes) {
    const auto failure = [&](const QString& reason) {
        //: %1 is a path, and %2 a reason such as “it is not an ordinary file”
        return Error{Problem{
            "cannot_write",
            FileText::tr("Cannot write “%1”: %2.").arg(QDir::toNativeSeparators(path), reason)}};
    };
    if (const QString reason = reasonToAvoid(path); !reason.isEmpty()) {
        throw failure(reason);
    }
    // Windows replaces no file that is being read, as by another window or a virus scanner.
    for (int retries = 25;; --retries) {
        // commit() alone reports success after a short write, so each step is checked.
        QSaveFile file{path};
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
            file.commit()) {
            break;
        }
        if (file.error() != QFileDevice::RenameError || retries == 0) {
            const QString reason = file.errorString();
            throw failure(reason.endsWith(u'.') ? reason.chopped(1) : reason);
        }
        QThread::msleep(20);
    }
    syncFolderOf(path);
}

} // namespace nevasca::io
