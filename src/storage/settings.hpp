#pragma once

#include "storage/folders.hpp"
#include "storage/presets.hpp"

#include <nevasca/io/match.hpp>

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <optional>

namespace nevasca::storage {

inline constexpr int settingsFormatVersion = 1;
inline constexpr int maxRecentGames = 10;
inline constexpr int maxWindowGeometryBytes = 768;

/// What the set-up screen offers next time. It need not be a table that can start.
struct LastTable {
    io::Company company; ///< has no players before the first game
    rules::Mode mode = rules::Mode::Classic;
    int rounds = rules::roundsAllowed(rules::Mode::Classic).lowest;
    int target = rules::targetsAllowed(rules::Mode::Classic).lowest;
    QString packPath;                 ///< empty for the base pack
    std::optional<rules::Seat> first; ///< without it, the dice decide
    Preset preset = Preset::Printed;
    rules::HouseRules ownRules{}; ///< for Preset::Own, and the help of every preset

    bool operator==(const LastTable&) const = default;
};

enum class Speed : std::uint8_t { Slow, Normal, Fast, Instant };

struct Settings {
    QString language; ///< empty for the system's
    Speed speed = Speed::Normal;
    bool reducedMotion = false;
    bool largerText = false;
    bool muted = false;
    bool fullScreen = false;
    bool lessonOffered = false;
    int volume = 70; ///< from 0 to 100
    LastTable lastTable;
    QStringList recentGames; ///< absolute paths, newest first
    bool diceRollThemselves = false;
    QByteArray windowGeometry; ///< from QWidget::saveGeometry(); may be empty

    /// Puts the path first, once, and forgets those beyond maxRecentGames.
    void addRecent(const QString& path);
    bool operator==(const Settings&) const = default;
};

class SettingsFile {
public:
    /// Never throws: a file that cannot be used gives the defaults, and problems().
    explicit SettingsFile(const Folders& folders);

    const Settings& get() const { return settings_; }

    /// Applies `change` in memory, then to a fresh read of the file, so that two windows do not
    /// undo each other. It is called twice: it should set values, not toggle them.
    /// Throws an Error if the file is not written (`newer_version` if it never will be); the
    /// change then holds in this window only. It waits for the disk: do not call it at every step
    /// of a slider.
    void update(const std::function<void(Settings&)>& change);

    /// From opening.
    const io::Problems& problems() const { return problems_; }

private:
    Folders folders_;
    Settings settings_;
    io::Problems problems_;
};

} // namespace nevasca::storage
