#include "io/contexts.hpp"
#include "io/faults.hpp"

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

/// Retries after a short write, because only the next, failing write reports the error.
bool writeAll(QSaveFile& file, QByteArrayView bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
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

QByteArray readFile(const QString& path, qsizetype maxBytes, qsizetype wantedBytes) {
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
    QByteArray bytes = file.read(std::min<qint64>({file.size() + 1, maxBytes + 1, wantedBytes}));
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

Error writeError(const QString& path, const QString& systemReason) {
    const QFileInfo folder{QFileInfo{path}.absolutePath()};
    QString reason = systemReason.endsWith(u'.') ? systemReason.chopped(1) : systemReason;
    if (const QString misfit = reasonToAvoid(path); !misfit.isEmpty()) {
        reason = misfit;
    } else if (!folder.isDir()) {
        //: This and the next two are reasons, after “Cannot write …:”
        reason = FileText::tr("its folder is missing, and cannot be made");
    } else if (!folder.isWritable()) {
        reason = FileText::tr("its folder is read-only");
    } else if (reason.isEmpty()) {
        reason = FileText::tr("the disk is full");
    }
    return Error{Problem{
        "cannot_write",
        //: %1 is a path, and %2 a reason such as “it is not an ordinary file”
        FileText::tr("Cannot write “%1”: %2.").arg(QDir::toNativeSeparators(path), reason)}};
}

void replaceFile(const QString& path, const QByteArray& bytes) {
    if (!reasonToAvoid(path).isEmpty() || isMadeToFail(Operation::WriteFile)) {
        throw writeError(path);
    }
    // Windows cannot replace a file that another window or a virus scanner is reading, so retry.
    for (int retries = 25;; --retries) {
        // commit() alone reports success after a short write, so each step is checked.
        QSaveFile file{path};
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, bytes) &&
            file.commit()) {
            break;
        }
        if (file.error() == QFileDevice::ResourceError) {
            throw writeError(path);
        }
        if (file.error() != QFileDevice::RenameError || retries == 0) {
            throw writeError(path, file.errorString());
        }
        QThread::msleep(20);
    }
    syncFolderOf(path);
}

} // namespace nevasca::io
