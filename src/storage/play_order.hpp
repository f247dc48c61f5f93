#pragma once

// The order in which games were played is stored, because file times depend on a correct clock.

#include "storage/folders.hpp"

#include <nevasca/io/problem.hpp>

namespace nevasca::storage {

inline constexpr int playOrderFormatVersion = 1;

struct PlayedGame {
    QString id;
    bool finished = false; ///< false also for a game that was never noted

    bool operator==(const PlayedGame&) const = default;
};

/// Every game that has a file, the last played first. Those that were never noted follow, by their
/// files' times. It opens no game, and never throws.
std::vector<PlayedGame> readPlayOrder(const Folders& folders, io::Problems& problems);

/// Puts a game first. A failure is ignored: it costs the game its place, and nothing more.
void notePlayed(const Folders& folders, const QString& id, bool finished);

} // namespace nevasca::storage
