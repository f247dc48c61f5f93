#include "io/pack/pictures.hpp"

#include <QDir>
#include <QFileInfo>

namespace nevasca::io {
namespace {

bool climbsOut(const QString& relative) { return relative == ".." || relative.startsWith("../"); }

} // namespace

QString withForwardSlashes(QString path) {
    return path.replace(u'\\', u'/')
        .replace(u'\b', "/b")
        .replace(u'\f', "/f")
        .replace(u'\n', "/n")
        .replace(u'\r', "/r")
        .replace(u'\t', "/t");
}

PictureStatus checkPicture(const QString& folder, const QString& picture) {
    // A colon can mean a Windows drive, an NTFS stream or a Qt resource, so no system allows it.
    if (picture.startsWith(u'/') || picture.contains(u':') || picture.contains(QChar::Null) ||
        climbsOut(QDir::cleanPath(picture))) {
        return PictureStatus::OutsideFolder;
    }
    const QFileInfo file{QDir{folder}.filePath(picture)};
    if (folder.isEmpty() || !file.isFile()) {
        return PictureStatus::Missing;
    }
    const QString relative =
        QDir{QDir{folder}.canonicalPath()}.relativeFilePath(file.canonicalFilePath());
    if (climbsOut(relative) || QDir::isAbsolutePath(relative)) {
        return PictureStatus::OutsideFolder;
    }
    return PictureStatus::Usable;
}

} // namespace nevasca::io
