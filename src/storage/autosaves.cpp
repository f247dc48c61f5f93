#include "storage/autosaves.hpp"

#include "io/pack/pack_pictures.hpp"
#include "storage/play_order.hpp"
#include "storage/text.hpp"

#include <nevasca/io/files.hpp>

#include <QFileInfo>
#include <QRandomGenerator>

#include <algorithm>

namespace nevasca::storage {
namespace {

QString newGameId() {
    return QString{"%1-%2"}
        .arg(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz"))
        .arg(QRandomGenerator::system()->generate(), 8, 16, QChar{u'0'});
}

QString lastSaveOf(const Folders& folders, const QString& id) {
    return folders.autosaves() + u'/' + id + io::gameFileEnding;
}

QString backupOf(const Folders& folders, const QString& id) {
    return folders.autosaves() + u'/' + id + ".backup";
}

/// Gives `read` the last save and, if that throws, the backup. `damage` gets what spoilt the last
/// save. Throws an Error if neither can be used.
template <class Reader>
auto readNewest(const Folders& folders, const QString& id, std::optional<io::Error>& damage,
                const Reader& read) {
    const QString last = lastSaveOf(folders, id);
    try {
        return read(last);
    } catch (const io::Error& error) {
        // Unless it is spoilt or gone, the last save still has moves that the backup lacks.
        const bool isLost = isDamage(error) || !QFileInfo::exists(last);
        if (!isLost || !QFileInfo::exists(backupOf(folders, id))) {
            throw io::Error{describe(last, error)};
        }
        if (isDamage(error)) {
            damage = error;
        }
    }
    try {
        return read(backupOf(folders, id));
    } catch (const io::Error& error) {
        throw io::Error{describe(backupOf(folders, id), error)};
    }
}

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

} // namespace

GameFile::GameFile(const Folders& folders) : GameFile(folders, newGameId()) {}

GameFile::GameFile(const Folders& folders, const QString& id)
    : folders_(folders), id_(id), hold_(folders.autosaves() + u'/' + id), file_(lastSave({})) {
    constexpr std::chrono::milliseconds longerThanALook{300};
    // Only Busy is refused, so that games in a read-only folder can still be played.
    if (hold_.take(longerThanALook) == Lock::Status::Busy) {
        throw io::Error{
            io::Problem{"in_use", StorageText::tr("This game is open in another window.")}};
    }
}

OwnedFile GameFile::lastSave(const QByteArray& seen) const {
    return {lastSaveOf(folders_, id_), seen,
            [folders = folders_] { return lastSaveOf(folders, newGameId()); }};
}

io::Match GameFile::load(io::Problems& problems) {
    const QString last = lastSaveOf(folders_, id_);
    std::optional<io::Error> damage;
    io::Match match = readNewest(folders_, id_, damage, [&](const QString& path) {
        const QByteArray bytes = io::readFile(path, io::maxGameBytes);
        io::Match found = io::loadMatch(path, bytes);
        file_ = lastSave(path == last ? bytes : QByteArray{});
        return found;
    });
    if (damage && hold_.take({}) == Lock::Status::Taken) {
        problems.push_back(setAside(last, *damage));
    }
    return match;
}

io::Problems GameFile::write(const io::Match& match) {
    hold_.take({}); // the folder may have been read-only until now
    const auto idNow = [this] { return QFileInfo{file_.path()}.completeBaseName(); };
    // A game is noted before it is written, and as finished only after, so that a kill in between
    // cannot hide it from findLastUnfinished().
    notePlayed(folders_, idNow(), false);
    io::Problems remarks =
        file_.write(io::writeMatch(match, folders_.pictures()), backupOf(folders_, idNow()));
    notePlayed(folders_, idNow(), isFinished(match));
    return remarks;
}

Work workOf(const std::shared_ptr<GameFile>& file, const io::Match& match) {
    const auto shared = std::make_shared<const io::Match>(match);
    return {.key = file->id(),
            .complaint = StorageText::tr("The game could not be saved."),
            .fileName = gameFileName(),
            .write = [=] { return file->write(*shared); },
            .bytes = [=] { return io::writeMatch(*shared); }};
}

bool isFinished(const io::Match& match) { return match.game.table().phase == rules::Phase::Over; }

bool continues(const rules::Game& later, const rules::Game& earlier) {
    const rules::Record& whole = later.record();
    const rules::Record& start = earlier.record();
    if (whole.setup != start.setup || whole.opening != start.opening ||
        !haveSameRules(later.pack(), earlier.pack()) ||
        std::ranges::mismatch(start.moves, whole.moves).in1 != start.moves.end()) {
        return false;
    }
    // Equal moves can stand for different positions, if the rules have changed between them.
    const std::size_t movesSince = whole.moves.size() - start.moves.size();
    const auto history = later.history();
    return movesSince < history.size() &&
           history[history.size() - 1 - movesSince].state == start.state;
}

bool isHeld(const Folders& folders, const QString& id) {
    const QString path = folders.autosaves() + u'/' + id;
    // Taking a lock waits for the disk, which a long list cannot afford for every game.
    return QFileInfo::exists(path + ".lock") && Lock{path}.take({}) == Lock::Status::Busy;
}

AutosavedGame peekGame(const Folders& folders, const QString& id) {
    std::optional<io::Error> toldOnLoading;
    return readNewest(folders, id, toldOnLoading, [&](const QString& path) {
        return AutosavedGame{id, QFileInfo{path}.lastModified(), io::loadMatchWithoutPictures(path),
                             path == backupOf(folders, id)};
    });
}

std::optional<AutosavedGame> findLastUnfinished(const Folders& folders, io::Problems& problems) {
    for (const PlayedGame& played : readPlayOrder(folders, problems)) {
        if (played.finished || isHeld(folders, played.id)) {
            continue;
        }
        try {
            if (AutosavedGame game = peekGame(folders, played.id); !isFinished(game.match)) {
                return game;
            }
        } catch (const io::Error& error) {
            problems.push_back(error.problems().front());
        }
    }
    return std::nullopt;
}

std::optional<AutosavedGame> findSameGame(const Folders& folders, const io::Match& match) {
    // Looking for the seed's digits spares nearly every other game from being parsed and replayed.
    const QByteArray seed = QByteArray::number(qulonglong{match.game.record().setup.seed});
    io::Problems ofOtherGames;
    for (const PlayedGame& played : readPlayOrder(folders, ofOtherGames)) {
        try {
            if (played.finished ||
                !io::readUpToPictures(lastSaveOf(folders, played.id)).contains(seed)) {
                continue;
            }
            AutosavedGame game = peekGame(folders, played.id);
            if (continues(game.match.game, match.game) || continues(match.game, game.match.game)) {
                return game;
            }
        } catch (const io::Error&) {
            continue;
        }
    }
    return std::nullopt;
}

void trashGame(const Folders& folders, const QString& id) {
    const GameFile held{folders, id};
    // The backup goes first, so that a kill in between cannot bring back an older position.
    moveToTrash(backupOf(folders, id));
    moveToTrash(lastSaveOf(folders, id));
}

QString gameFileName() { return QDate::currentDate().toString(Qt::ISODate) + io::gameFileEnding; }

QString saveGameAs(const QString& path, const io::Match& match) {
    const QByteArray bytes = io::writeMatch(match);
    const auto holdsEarlierSave = [&] {
        try {
            const io::Match there = io::loadMatch(path);
            return continues(match.game, there.game) &&
                   there.pack->pictures.size() <= match.pack->pictures.size();
        } catch (const io::Error&) {
            return false;
        }
    };
    if (!holdsEarlierSave()) {
        return saveInPlaceOf(path, bytes);
    }
    io::replaceFile(path, bytes);
    return path;
}

} // namespace nevasca::storage
