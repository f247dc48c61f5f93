#include "storage/kept_games.hpp"

#include "io/pack/kept_pictures.hpp"
#include "storage/autosave_files.hpp"
#include "storage/play_order.hpp"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace nevasca::storage {
namespace {

bool haveSameRules(const rules::Pack& one, const rules::Pack& other) {
    const auto agreeOn = [&](const auto& ids) {
        for (const auto id : ids) {
            if (one[id] != other[id]) {
                return false;
            }
        }
        return true;
    };
    return one.cards() == other.cards() && one.weather() == other.weather() &&
           agreeOn(one.cards()) && agreeOn(one.weather());
}

bool isSameGame(const rules::Game& one, const rules::Game& other) {
    return one.record().setup == other.record().setup &&
           one.record().opening == other.record().opening &&
           haveSameRules(one.pack(), other.pack());
}

bool holdsFinishedGame(const AutosaveFiles& files) {
    const std::optional<KeptGame> game = files.peek();
    return game && !game->fromBackup && isFinished(game->match);
}

} // namespace

bool isFinished(const io::Match& match) { return match.game.table().phase == rules::Phase::Over; }

KeptGames findKeptGames(const Folders& folders) {
    KeptGames kept;
    QSet<QByteArray> listed;
    for (const PlayedGame& played : readPlayOrder(folders, kept.problems)) {
        AutosaveFiles files{folders, played.id};
        const QByteArray bytes = files.latestBytes();
        if (listed.contains(bytes)) {
            continue;
        }
        if (std::optional<KeptGame> game = files.recover(kept.problems)) {
            if (!game->fromBackup) {
                listed.insert(bytes);
            }
            kept.games.push_back(std::move(*game));
        }
    }
    return kept;
}

KeptGames findLastUnfinished(const Folders& folders) {
    KeptGames kept;
    for (const PlayedGame& played : readPlayOrder(folders, kept.problems)) {
        if (played.finished == true) {
            continue;
        }
        std::optional<KeptGame> game = AutosaveFiles{folders, played.id}.recover(kept.problems);
        if (game && !isFinished(game->match)) {
            kept.games.push_back(std::move(*game));
            break;
        }
    }
    return kept;
}

std::optional<KeptGame> findSameGame(const Folders& folders, const io::Match& match) {
    const rules::Record& record = match.game.record();
    // Looking for the seed's digits spares nearly every other game from being parsed and replayed.
    const QByteArray seed = QByteArray::number(qulonglong{record.setup.seed});
    std::optional<KeptGame> lastPlayed;
    for (const PlayedGame& played : peekPlayOrder(folders)) {
        const AutosaveFiles files{folders, played.id};
        std::optional<KeptGame> game = files.contain(seed) ? files.peek() : std::nullopt;
        if (!game || !isSameGame(game->match.game, match.game)) {
            continue;
        }
        if (game->match.game.record() == record) {
            return game;
        }
        if (!lastPlayed) {
            lastPlayed = std::move(game);
        }
    }
    return lastPlayed;
}

void forgetGame(const Folders& folders, const QString& id) { AutosaveFiles{folders, id}.erase(); }

void forgetOldFinishedGames(const Folders& folders) {
    const std::vector<PlayedGame> order = peekPlayOrder(folders);
    if (std::ssize(order) <= maxFinishedGames) {
        return;
    }
    int finished = 0;
    for (const PlayedGame& played : order) {
        AutosaveFiles files{folders, played.id};
        const bool over = played.finished.has_value() ? *played.finished : holdsFinishedGame(files);
        if (over && ++finished > maxFinishedGames) {
            files.eraseIf(holdsFinishedGame);
        }
    }
}

void forgetUnusedPictures(const Folders& folders) {
    const QDateTime longAgo = QDateTime::currentDateTime().addDays(-daysToKeepUnusedPictures);
    QFileInfoList unused = QDir{folders.pictures()}.entryInfoList(QDir::Files);
    unused.removeIf([&](const QFileInfo& file) {
        return !io::isPictureId(file.fileName()) || file.lastModified() > longAgo;
    });
    // Every file counts, even one that is damaged or from a newer version.
    for (QDirIterator games{QFileInfo{folders.pictures()}.path(), QDir::Files};
         !unused.empty() && games.hasNext();) {
        QFile game{games.next()};
        if (!game.open(QIODevice::ReadOnly)) {
            return;
        }
        const QByteArray text = game.read(io::maxGameBytes);
        unused.removeIf(
            [&](const QFileInfo& file) { return text.contains(file.fileName().toLatin1()); });
    }
    for (const QFileInfo& file : unused) {
        QFile::remove(file.filePath());
    }
}

QString withGameEnding(const QString& path) {
    const QString ending = ".nevasca";
    return path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive) ? path : path + ending;
}

} // namespace nevasca::storage
