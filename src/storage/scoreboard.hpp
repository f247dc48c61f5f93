#pragma once

#include "storage/folders.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::storage {

inline constexpr int scoreboardFormatVersion = 1;

struct Standing {
    QString name; ///< as it was last written
    int games = 0;
    int wins = 0;   ///< shared ones too
    int streak = 0; ///< wins since the last loss
    int bestStreak = 0;

    bool operator==(const Standing&) const = default;
};

/// Most wins first. Never throws: a file that cannot be used gives no standings, and `problems`.
std::vector<Standing> readScoreboard(const Folders& folders, io::Problems* problems = nullptr);

/// Counts a game once, however often it is given. Names that differ only in case or spacing are
/// one person. Returns any damage that it set aside. Throws an Error if the game is not over or
/// the scoreboard is not written.
io::Problems recordResult(const Folders& folders, const io::Match& finished);

} // namespace nevasca::storage
