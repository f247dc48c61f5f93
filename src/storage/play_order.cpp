#include "storage/play_order.hpp"

#include "storage/autosave_files.hpp"
#include "storage/shared_file.hpp"

#include <QSet>
#include <nlohmann/json.hpp>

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
            games.push_back({{"id", game.id.toStdString()}, {"finished", game.finished == true}});
        }
    }
    return {{"games", games}};
}

std::vector<PlayedGame> gamesOnDisk(const Folders& folders, std::vector<PlayedGame> noted) {
    const QStringList byTime = AutosaveFiles::idsIn(folders);
    for (const QString& id : byTime) {
        noted.push_back({id, std::nullopt});
    }
    QSet<QString> unplaced{byTime.begin(), byTime.end()};
    std::vector<PlayedGame> order;
    for (PlayedGame& game : noted) {
        if (unplaced.remove(game.id)) {
            order.push_back(std::move(game));
        }
    }
    return order;
}

} // namespace

std::vector<PlayedGame> readPlayOrder(const Folders& folders, io::Problems& problems) {
    std::vector<PlayedGame> noted;
    const io::Problems found = playOrderFileIn(folders).read(playOrderReader(noted));
    problems.insert(problems.end(), found.begin(), found.end());
    return gamesOnDisk(folders, std::move(noted));
}

std::vector<PlayedGame> peekPlayOrder(const Folders& folders) {
    std::vector<PlayedGame> noted;
    playOrderFileIn(folders).peek(playOrderReader(noted));
    return gamesOnDisk(folders, std::move(noted));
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
            std::erase_if(noted, [&](const PlayedGame& game) {
                return game.id == id || !AutosaveFiles::exist(folders, game.id);
            });
            noted.insert(noted.begin(), played);
            return playOrderToJson(noted);
        });
    } catch (const io::Error&) {
        return; // the next save tries again
    }
}

} // namespace nevasca::storage
