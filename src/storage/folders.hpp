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
    QString autosaves() const;
    /// The scaled pictures of autosaved games and of packs that were played.
    QString pictures() const;
    /// The whole photos that the workshop has framed.
    QString photos() const;

    /// For a stored path into the packs() of folders that have since been moved or copied here,
    /// the same place in these. Any other path comes back as it is.
    QString relocated(const QString& path) const;
};

} // namespace nevasca::storage
