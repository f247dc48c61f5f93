#pragma once

#include <QString>

namespace nevasca::storage {

/// Where a user's files are. Each folder is made when something is first written to it.
struct Folders {
    QString config;
    QString data;

    /// The system's usual places for this user.
    static Folders standard();
    static Folders under(const QString& root);

    /// Where people put their own card packs.
    QString packs() const;
};

} // namespace nevasca::storage
