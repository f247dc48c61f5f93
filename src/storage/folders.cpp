#include "storage/folders.hpp"

#include <QDir>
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

} // namespace nevasca::storage
