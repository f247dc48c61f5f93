#include "storage/disk.hpp"

#include "storage/text.hpp"

#include <QDir>
#include <QFileInfo>
#include <QThread>

namespace nevasca::storage {

Lock::Lock(const QString& path) : folder_(QFileInfo{path}.absolutePath()), file_(path) {
    // A power cut can leave a lock that names no owner, and only its age frees that one. Age never
    // frees a living owner's lock, because the system guards the open file.
    file_.setStaleLockTime(std::chrono::seconds{2});
}

Lock::Status Lock::take(std::chrono::milliseconds patience) {
    if (file_.isLocked()) {
        return Status::Taken;
    }
    QDir{}.mkpath(folder_); // it may fail because another window has just made the folder
    // QLockFile cannot clear a dead owner's lock from a read-only folder, and would call it busy.
    if (const QFileInfo folder{folder_}; !folder.isDir() || !folder.isWritable()) {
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

void Lock::require(std::chrono::milliseconds patience) {
    const QString folder = QDir::toNativeSeparators(folder_);
    switch (take(patience)) {
    case Status::Taken: return;
    case Status::Busy:
        throw io::Error{io::Problem{
            "in_use",
            StorageText::tr("Another window of Nevasca is using a file in “%1”.").arg(folder)}};
    case Status::Unwritable:
        throw io::Error{io::Problem{
            "cannot_write",
            StorageText::tr("Cannot write in “%1”: it may be read-only, or the disk full.")
                .arg(folder)}};
    }
}

bool isDamage(const io::Error& error) {
    return error.code() != "cannot_read" && error.code() != "newer_version";
}

io::Problem describe(const QString& path, const io::Error& error) {
    const io::Problem& first = error.problems().front();
    const QString name = QDir::toNativeSeparators(path);
    if (isDamage(error)) {
        return {"damaged", StorageText::tr("“%1” is damaged. Cause: %2").arg(name, first.text())};
    }
    if (error.code() == "newer_version") {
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

} // namespace nevasca::storage
