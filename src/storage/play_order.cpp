#include "storage/play_order.hpp"

#include "storage/shared_file.hpp"

#include <QDirIterator>
#include <QHash>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <map>

namespace nevasca::storage {
namespace {

constexpr int maxNotedGames = 10'000;
constexpr int maxGameIdLength = 64;

SharedFile playOrderFileIn(const Folders& folders) {
    return {folders.data + "/play_order.json", "nevasca-play-order", playOrderFormatVersion};
}

SharedFile::Reader playOrderReader(std::vector<PlayedGame>& noted) {
    return [&noted](const io::Field& document) {
        std::vector<PlayedGame> games;
        for (const io::Field& game : document["games"].items(maxNotedGames)) {
            games.push_back({game["id"].text(maxGameIdLength), game["finished"].boolean()});
        }
        noted = std::move(games);
    };
}

io::Json playOrderToJson(const std::vector<PlayedGame>& noted) {
    io::Json games = io::Json::array();
    for (const PlayedGame& game : noted) {
        if (std::ssize(games) < maxNotedGames) {
            games.push_back({{"id", game.id.toStdString()}, {"finished", game.finished}});
        }
    }
    return {{"games", games}};
}

/// The file of each game, by its id. Files with other names are not ours.
QHash<QString, QFileInfo> gameFilesIn(const Folders& folders) {
    static const QRegularExpression pattern{
        R"(\A([0-9]{8}-[0-9]{9}-[0-9a-f]{8})\.(nevasca|backup)\z)"};
    QHash<QString, QFileInfo> files;
    for (QDirIterator each{folders.autosaves(), QDir::Files}; each.hasNext();) {
        const QFileInfo file = each.nextFileInfo();
        const QRegularExpressionMatch name = pattern.match(file.fileName());
        if (name.hasMatch() &&
            (name.captured(2) == "nevasca" || !files.contains(name.captured(1)))) {
            files[name.captured(1)] = file;
        }
    }
    return files;
}

std::vector<PlayedGame> gamesOnDisk(const Folders& folders, const std::vector<PlayedGame>& noted) {
    QHash<QString, QFileInfo> files = gameFilesIn(folders);
    std::vector<PlayedGame> order;
    for (const PlayedGame& game : noted) {
        if (files.remove(game.id)) {
            order.push_back(game);
        }
    }
    std::multimap<QDateTime, QString, std::greater<>> unnoted;
    for (const auto& [id, file] : files.asKeyValueRange()) {
        unnoted.emplace(file.lastModified().toUTC(), id);
    }
    for (const auto& [savedAt, id] : unnoted) {
        order.push_back({id});
    }
    return order;
}

} // namespace

std::vector<PlayedGame> readPlayOrder(const Folders& folders, io::Problems& problems) {
    std::vector<PlayedGame> noted;
    const io::Problems found = playOrderFileIn(folders).read(playOrderReader(noted));
    problems.insert(problems.end(), found.begin(), found.end());
    return gamesOnDisk(folders, noted);
}

void notePlayed(const Folders& folders, const QString& id, bool finished) {
    const SharedFile file = playOrderFileIn(folders);
    const PlayedGame played{id, finished};
    std::vector<PlayedGame> noted;
    file.peek(playOrderReader(noted));
    if (!noted.empty() && noted.front() == played) {
        return;
    }
    try {
        file.rewrite(playOrderReader(noted), [&] {
            std::erase_if(noted, [&](const PlayedGame& game) { return game.id == id; });
            noted.insert(noted.begin(), played);
            return playOrderToJson(noted);
        });
    } catch (const io::Error&) {
        return; // the next save tries again
    }
}

} // namespace nevasca::storage
