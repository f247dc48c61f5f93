#include "storage/settings.hpp"

#include "io/game/company.hpp"
#include "io/game/house.hpp"
#include "io/json/keywords.hpp"
#include "storage/shared_file.hpp"
#include "storage/text.hpp"

#include <QDir>
#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>

template <>
struct nevasca::io::Keywords<nevasca::storage::Speed> {
    static constexpr auto all = words("slow", "normal", "fast", "instant");
};

template <>
struct nevasca::io::Keywords<nevasca::storage::Preset> {
    static constexpr auto all = words("printed", "quick", "small_children", "even_seats", "own");
    static_assert(all.size() == storage::allPresets.size());
};

namespace nevasca::storage {
namespace {

const QString settingsFileName = "settings.json";
constexpr int maxLanguageLength = 64;
constexpr int maxPathLength = 32'767;
constexpr int maxWindowLength = (maxWindowGeometryBytes + 2) / 3 * 4; // in base64

constexpr std::array<std::pair<const char*, bool Settings::*>, 6> switches{{
    {"reduced_motion", &Settings::reducedMotion},
    {"larger_text", &Settings::largerText},
    {"muted", &Settings::muted},
    {"full_screen", &Settings::fullScreen},
    {"lesson_offered", &Settings::lessonOffered},
    {"dice_roll_themselves", &Settings::diceRollThemselves},
}};

SharedFile settingsFileIn(const Folders& folders) {
    return {folders.config + u'/' + settingsFileName, "nevasca-settings", settingsFormatVersion};
}

io::Json lastTableToJson(const LastTable& table) {
    io::Json json = io::companyToJson(table.company);
    json["mode"] = io::keyword(table.mode);
    json["rounds"] = table.rounds;
    json["target"] = table.target;
    json["pack"] = table.packPath.toStdString();
    json["preset"] = io::keyword(table.preset);
    json["house"] = io::houseToJson(table.ownRules, rules::maxPlayers);
    if (table.first) {
        json["first"] = *table.first;
    }
    return json;
}

LastTable readLastTable(const io::Field& field) {
    using io::Field;
    // A remembered table may hold the options of a mode other than its own.
    const int mostRounds = rules::inAnyMode(rules::roundsAllowed).highest;
    const int mostFood = rules::inAnyMode(rules::targetsAllowed).highest;
    LastTable table;
    table.company = io::readCompany(field);
    field.read("mode", [&](const Field& word) { table.mode = io::readKeyword<rules::Mode>(word); });
    field.read("rounds", [&](const Field& rounds) { table.rounds = rounds.whole(0, mostRounds); });
    field.read("target", [&](const Field& food) { table.target = food.whole(0, mostFood); });
    field.read("pack", [&](const Field& path) { table.packPath = path.text(maxPathLength); });
    field.read("first",
               [&](const Field& seat) { table.first = seat.whole(0, rules::maxPlayers - 1); });
    field.read("preset", [&](const Field& word) { table.preset = io::readKeyword<Preset>(word); });
    field.read("house", [&](const Field& house) {
        table.ownRules = io::readHouse(house, rules::maxPlayers);
    });
    return table;
}

io::Json settingsToJson(const Settings& settings) {
    io::Json json{{"language", settings.language.toStdString()},
                  {"speed", io::keyword(settings.speed)},
                  {"volume", settings.volume}};
    for (const auto& [key, member] : switches) {
        json[key] = settings.*member;
    }
    json["window"] = settings.windowGeometry.toBase64().toStdString();
    json["last_table"] = lastTableToJson(settings.lastTable);
    io::Json& recent = json["recent_games"] = io::Json::array();
    for (const QString& path : settings.recentGames) {
        recent.push_back(path.toStdString());
    }
    return json;
}

/// Every key is optional, so that a new setting needs no new format. A bad value is named in
/// `skipped`, and costs nothing else.
Settings readSettings(const io::Field& document, io::Problems& skipped) {
    using io::Field;
    const Field file = document.skippingInto(skipped);
    Settings settings;
    file.read("language",
              [&](const Field& code) { settings.language = code.text(maxLanguageLength); });
    file.read("speed", [&](const Field& word) { settings.speed = io::readKeyword<Speed>(word); });
    file.read("volume", [&](const Field& volume) { settings.volume = volume.whole(0, 100); });
    for (const auto& [key, member] : switches) {
        file.read(key, [&setting = settings.*member](const Field& on) { setting = on.boolean(); });
    }
    file.read("window", [&](const Field& window) {
        settings.windowGeometry = QByteArray::fromBase64(window.text(maxWindowLength).toLatin1());
    });
    file.read("last_table", [&](const Field& table) { settings.lastTable = readLastTable(table); });
    file.read("recent_games", [&](const Field& paths) {
        for (const Field& path : paths.items(io::maxJsonValues)) {
            file.attempt([&] { settings.recentGames << path.text(maxPathLength); });
        }
    });
    settings.recentGames = settings.recentGames.mid(0, maxRecentGames);
    std::erase_if(skipped, [](const io::Problem& each) { return each.code == "missing_key"; });
    return settings;
}

io::Problems writeChanges(const SharedFile& file, const std::vector<SettingsChange>& changes,
                          Settings settings) {
    io::Problems toldOnOpening;
    const auto reader = [&](const io::Field& document) {
        settings = readSettings(document, toldOnOpening);
    };
    return file.rewrite(reader, [&] {
        for (const SettingsChange& change : changes) {
            change(settings);
        }
        io::Json json = settingsToJson(settings);
        io::Problems unreadable;
        readSettings({io::parseJson(json.dump()), io::Reading::Exact}, unreadable);
        if (!unreadable.empty()) {
            throw io::Error{unreadable};
        }
        return json;
    });
}

} // namespace

void Settings::addRecent(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo{path}.absoluteFilePath());
    recentGames.removeAll(absolute);
    recentGames.prepend(absolute);
    recentGames = recentGames.mid(0, maxRecentGames);
}

SettingsFile::SettingsFile(const Folders& folders, Autosaver& autosaver)
    : folders_(folders), autosaver_(autosaver) {
    io::Problems skipped;
    problems_ = settingsFileIn(folders).read(
        [&](const io::Field& document) { settings_ = readSettings(document, skipped); });
    for (const io::Problem& problem : skipped) {
        //: %1 is a file, and %2 a line of it with what is wrong there
        const QString told = StorageText::tr("A value in “%1” was passed over: %2");
        problems_.push_back({problem.code, told.arg(settingsFileName, problem.text())});
    }
    settings_.lastTable.packPath = folders.relocated(settings_.lastTable.packPath);
}

void SettingsFile::update(const SettingsChange& change) {
    if (autosaver_.isSaved(settingsFileName)) {
        unsaved_.clear();
    }
    unsaved_.push_back(change);
    const Settings before = settings_; // stands in for a file that is missing or damaged
    change(settings_);
    const SharedFile file = settingsFileIn(folders_);
    autosaver_.save(
        {.key = settingsFileName,
         .complaint = StorageText::tr("The settings could not be saved."),
         .fileName = settingsFileName,
         .write = std::bind_front(writeChanges, file, unsaved_, before),
         .bytes = [file, now = settings_] { return file.bytesOf(settingsToJson(now)); }});
}

} // namespace nevasca::storage
