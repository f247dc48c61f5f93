#include "storage/settings.hpp"

#include "io/game/company.hpp"
#include "io/game/house.hpp"
#include "io/json/keywords.hpp"
#include "storage/shared_file.hpp"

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
    return {folders.config + "/settings.json", "nevasca-settings", settingsFormatVersion};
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
    LastTable table;
    table.company = io::readCompany(field);
    table.mode = io::readKeyword<rules::Mode>(field["mode"]);
    // A remembered table may hold the options of a mode other than its own.
    table.rounds = field["rounds"].whole(0, rules::inAnyMode(rules::roundsAllowed).highest);
    table.target = field["target"].whole(0, rules::inAnyMode(rules::targetsAllowed).highest);
    table.packPath = field["pack"].text(maxPathLength);
    if (const auto first = field.find("first")) {
        table.first = first->whole(0, rules::maxPlayers - 1);
    }
    if (const auto preset = field.find("preset")) {
        table.preset = io::readKeyword<Preset>(*preset);
    }
    if (const auto house = field.find("house")) {
        table.ownRules = io::readHouse(*house, rules::maxPlayers);
    }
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

/// Every key is optional, so that a new setting needs no new format.
Settings readSettings(const io::Field& document) {
    Settings settings;
    if (const auto language = document.find("language")) {
        settings.language = language->text(maxLanguageLength);
    }
    if (const auto speed = document.find("speed")) {
        settings.speed = io::readKeyword<Speed>(*speed);
    }
    if (const auto volume = document.find("volume")) {
        settings.volume = volume->whole(0, 100);
    }
    for (const auto& [key, member] : switches) {
        if (const auto value = document.find(key)) {
            settings.*member = value->boolean();
        }
    }
    if (const auto window = document.find("window")) {
        settings.windowGeometry = QByteArray::fromBase64(window->text(maxWindowLength).toLatin1());
    }
    if (const auto table = document.find("last_table")) {
        settings.lastTable = readLastTable(*table);
    }
    if (const auto recent = document.find("recent_games")) {
        for (const io::Field& path : recent->items(maxRecentGames)) {
            settings.recentGames << path.text(maxPathLength);
        }
    }
    return settings;
}

} // namespace

void Settings::addRecent(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo{path}.absoluteFilePath());
    recentGames.removeAll(absolute);
    recentGames.prepend(absolute);
    recentGames = recentGames.mid(0, maxRecentGames);
}

SettingsFile::SettingsFile(const Folders& folders) : folders_(folders) {
    problems_ = settingsFileIn(folders).read(
        [this](const io::Field& document) { settings_ = readSettings(document); });
    settings_.lastTable.packPath = folders.relocated(settings_.lastTable.packPath);
}

void SettingsFile::update(const std::function<void(Settings&)>& change) {
    Settings stored = settings_; // stands in for a file that is missing or damaged
    change(settings_);
    settingsFileIn(folders_).rewrite(
        [&](const io::Field& document) { stored = readSettings(document); },
        [&] {
            change(stored);
            return settingsToJson(stored);
        });
}

} // namespace nevasca::storage
