#pragma once

#include "storage/autosaver.hpp"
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

/// It may be applied more than once, on any thread: it must own what it uses, and set values
/// rather than toggle them.
using SettingsChange = std::function<void(Settings&)>;

class SettingsFile {
public:
    /// Never throws: a value or a file that cannot be used gives the defaults, and problems().
    SettingsFile(const Folders& folders, Autosaver& autosaver);

    const Settings& get() const { return settings_; }
    /// The problems that were found when the file was opened.
    const io::Problems& problems() const { return problems_; }

    /// Applies `change` in memory, and in the background to a fresh read of the file, so that two
    /// windows do not undo each other.
    void update(const SettingsChange& change);

private:
    Folders folders_;
    Autosaver& autosaver_;
    Settings settings_;
    std::vector<SettingsChange> unsaved_;
    io::Problems problems_;
};

} // namespace nevasca::storage
