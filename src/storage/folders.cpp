#include "storage/folders.hpp"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace nevasca::storage {

// The generic locations do not depend on what the running program calls itself.
Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/nevasca",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/nevasca"};
}

Folders Folders::under(const QString& root) {
    const QDir folder{root};
    return {folder.absoluteFilePath("config"), folder.absoluteFilePath("data")};
}

QString Folders::packs() const { return data + "/packs"; }

QString Folders::autosaves() const { return data + "/autosaves"; }

QString Folders::photos() const { return data + "/photos"; }

QString Folders::pictures() const { return autosaves() + "/pictures"; }

QString Folders::relocated(const QString& path) const {
    const QString stored = QString{path}.replace(u'\\', u'/') + u'/';
    const QString landmark = "/packs/";
    for (qsizetype at = stored.indexOf(landmark); at >= 0; at = stored.indexOf(landmark, at + 1)) {
        const QString here = QDir::cleanPath(packs() + u'/' + stored.mid(at + landmark.size()));
        // Another user's copy may still be readable, but it is theirs.
        const bool wasOurs = stored.left(at).endsWith("/nevasca") || !QFileInfo{path}.isReadable();
        if (wasOurs && QFileInfo::exists(here)) {
            return here;
        }
    }
    return path;
}

} // namespace nevasca::storage
