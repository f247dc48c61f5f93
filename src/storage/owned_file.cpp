#include "storage/owned_file.hpp"

#include "storage/disk.hpp"
#include "storage/text.hpp"

#include <nevasca/io/files.hpp>

#include <QFileInfo>

namespace nevasca::storage {

bool OwnedFile::isUnchanged() const { return isWritten() && hasBytes(path_, seen_); }

io::Problems OwnedFile::write(const QByteArray& bytes, const QString& backupPath) {
    // One lock for the folder, so that two windows cannot pick the same free name either.
    Lock lock{QFileInfo{path_}.path() + "/folder"};
    if (lock.take({}) == Lock::Status::Unwritable) {
        throw io::writeError(path_);
    }
    lock.require();

    const QFileInfo file{path_};
    const bool isOurs = isUnchanged();
    if (isOurs && bytes == seen_) {
        return {};
    }
    if (isOurs && !backupPath.isEmpty()) {
        io::replaceFile(backupPath, seen_); // not a rename, so that the file is never missing
    }
    const QString target = isOurs || !file.exists() ? path_ : freePath_();
    io::replaceFile(target, bytes);

    io::Problems remarks;
    if (target != path_ && isWritten()) {
        //: %1 and %2 are the names of files
        const QString remark = StorageText::tr("“%1” was changed somewhere else, so both versions "
                                               "are kept. This one is now “%2”.");
        remarks.push_back({"changed", remark.arg(file.fileName(), QFileInfo{target}.fileName())});
    }
    path_ = target;
    seen_ = bytes;
    return remarks;
}

} // namespace nevasca::storage
