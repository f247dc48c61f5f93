#pragma once

#include "storage/folders.hpp"

#include <nevasca/io/match.hpp>

#include <QDateTime>

#include <optional>

namespace nevasca::storage {

inline constexpr int maxFinishedGames = 20;

struct KeptGame {
    QString id;
    QDateTime savedAt; ///< by the clock of the day, so not always in order
    io::Match match;
    bool fromBackup = false; ///< the last save was lost, and this is the one before
};

struct KeptGames {
    std::vector<KeptGame> games; ///< the last played first, whatever the clock said
    io::Problems problems;
};

bool isFinished(const io::Match& match);

/// Every game, finished or not, but those that an Autosave holds. Identical copies are one game.
/// A damaged file is set aside, and a newer version's is left untouched; both are named in the
/// problems. Never throws.
KeptGames findKeptGames(const Folders& folders);

/// The first unfinished game of findKeptGames(), if there is one, without reading the others.
KeptGames findLastUnfinished(const Folders& folders);

/// The kept game with the rules, set-up and opening of `match`: one at the same position, or else
/// the last played. An Autosave may be holding it. It changes nothing, and never throws.
std::optional<KeptGame> findSameGame(const Folders& folders, const io::Match& match);

/// Deletes a kept game and its identical copies. Throws an Error if an Autosave holds it, or it
/// cannot be deleted.
void forgetGame(const Folders& folders, const QString& id);

/// Deletes finished games beyond the last maxFinishedGames played, unless an Autosave holds them.
void forgetOldFinishedGames(const Folders& folders);

inline constexpr int daysToKeepUnusedPictures = 30;
/// Deletes those in Folders::pictures() that are older than that, and that no kept game shows.
void forgetUnusedPictures(const Folders& folders);

/// Adds ".nevasca" unless it is there. An empty path stays empty.
QString withGameEnding(const QString& path);

} // namespace nevasca::storage
