#include "storage/disk.hpp"

#include "storage/text.hpp"

#include <nevasca/io/files.hpp>

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>
#include <QThread>

namespace nevasca::storage {

namespace {

/// If the trash cannot be written, Qt 6.4 on Linux loops for ever, or moves the file into the
/// working folder.
bool trashIsUsable() {
#ifdef Q_OS_LINUX
    const QDir data{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)};
    data.mkpath(".");
    data.mkdir("Trash", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return data.mkpath("Trash/info") && QFileInfo{data.filePath("Trash/info")}.isWritable();
#else
    return true;
#endif
}

bool tryToTrash(const QString& path) {
    const QFileInfo file{path};
    return !file.isDir() && QFileInfo{file.path()}.isWritable() && trashIsUsable() &&
           QFile::moveToTrash(path);
}

} // namespace

Lock::Lock(const QString& guardedPath) : guardedPath_(guardedPath), file_(guardedPath + ".lock") {
    // A power cut can leave a lock file with no owner in it, which only this timeout frees. A
    // running owner's lock never goes stale, because the system protects the open file.
    file_.setStaleLockTime(std::chrono::seconds{2});
}

Lock::Status Lock::take(std::chrono::milliseconds patience) {
    if (file_.isLocked()) {
        return Status::Taken;
    }
    const QString folderPath = QFileInfo{guardedPath_}.absolutePath();
    QDir{}.mkpath(folderPath); // it may fail because another window has just made the folder
    // QLockFile cannot clear a dead owner's lock from a read-only folder, and would call it busy.
    if (const QFileInfo folder{folderPath}; !folder.isDir() || !folder.isWritable()) {
        return Status::Unwritable;
    }
    // Windows refuses to make a lock while its last owner is deleting it.
    for (int tries = 0; tries < 10; ++tries) {
        if (file_.tryLock(patience)) {
            return Status::Taken;
        }
        if (file_.error() == QLockFile::LockFailedError) {
            return Status::Busy;
        }
        QThread::msleep(10);
    }
    return Status::Unwritable;
}

void Lock::require() {
    constexpr std::chrono::seconds longerThanALockStaysStale{4};
    switch (take(longerThanALockStaysStale)) {
    case Status::Taken: return;
    case Status::Busy:
        //: A reason, after “Cannot write …:”
        throw io::writeError(guardedPath_, StorageText::tr("another window is using it"));
    case Status::Unwritable: throw io::writeError(guardedPath_);
    }
}

bool isDamage(const io::Error& error) {
    return error.code() != "cannot_read" && error.code() != "newer_version" &&
           error.code() != "not_text";
}

io::Problem describe(const QString& path, const io::Error& error) {
    const io::Problem& first = error.problems().front();
    const QString name = QDir::toNativeSeparators(path);
    if (isDamage(error)) {
        return {"damaged", StorageText::tr("“%1” is damaged. Cause: %2").arg(name, first.text())};
    }
    if (error.code() != "cannot_read") {
        return {first.code, StorageText::tr("“%1” was left as it is. %2").arg(name, first.cause)};
    }
    return first;
}

io::Problem setAside(const QString& path, const io::Error& damage) {
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number) {
        aside = path + ".damaged-" + QString::number(number);
    }
    if (!QFile::rename(path, aside)) {
        throw io::Error{describe(path, damage)};
    }
    return {"damaged", StorageText::tr("“%1” is damaged, so it was set aside as “%2”. Cause: %3")
                           .arg(QDir::toNativeSeparators(path), QFileInfo{aside}.fileName(),
                                damage.problems().front().text())};
}

bool hasBytes(const QString& path, const QByteArray& bytes) {
    QFile file{path};
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

QString freePathLike(const QString& path) {
    const QString ending = u'.' + QFileInfo{path}.suffix();
    QString free = path;
    for (int number = 2; QFileInfo::exists(free); ++number) {
        free = path.chopped(ending.size()) + u' ' + QString::number(number) + ending;
    }
    return free;
}

void moveToTrash(const QString& path) {
    if (QFileInfo::exists(path) && !tryToTrash(path)) {
        throw io::Error{io::Problem{
            "cannot_write",
            StorageText::tr("“%1” could not be moved to the trash, so it was left where it is.")
                .arg(QDir::toNativeSeparators(path))}};
    }
}

QString saveInPlaceOf(const QString& path, const QByteArray& bytes) {
    QString free = freePathLike(path);
    io::replaceFile(free, bytes);
    const bool tookItsPlace = free != path && tryToTrash(path) && QFile::rename(free, path);
    return tookItsPlace ? path : free;
}

} // namespace nevasca::storage
