#pragma once

// Which game was played last is written down, because a file's time is only as good as the clock.

#include "storage/folders.hpp"

#include <nevasca/io/problem.hpp>

#include <optional>

namespace nevasca::storage {

inline constexpr int playOrderFormatVersion = 1;

struct PlayedGame {
    QString id;
    std::optional<bool> finished; ///< unknown for a game that was never noted

    bool operator==(const PlayedGame&) const = default;
};

/// Every game that has a file, the last played first. Those that were never noted follow, by their
/// files' times. It opens no game, and never throws.
std::vector<PlayedGame> readPlayOrder(const Folders& folders, io::Problems& problems);
/// The same, but a damaged note is passed over in silence and left where it is.
std::vector<PlayedGame> peekPlayOrder(const Folders& folders);

/// Puts a game first. A failure is ignored: it costs the game its place, and nothing more.
void notePlayed(const Folders& folders, const QString& id, bool finished);

} // namespace nevasca::storage
