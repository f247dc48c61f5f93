#include "storage/autosave_files.hpp"

#include "io/pack/kept_pictures.hpp"
#include "storage/text.hpp"

#include <nevasca/io/files.hpp>

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>

namespace nevasca::storage {
namespace {

/// Outlasts another window's look at the files while it lists the games.
constexpr std::chrono::milliseconds claimPatience{300};

QString autosavesIn(const Folders& folders) { return folders.data + "/autosaves"; }

/// Being strict keeps pruning away from any file that a person puts in the folder.
bool isGameId(const QString& id) {
    static const QRegularExpression pattern{R"(\A[0-9]{8}-[0-9]{9}-[0-9a-f]{8}\z)"};
    return pattern.match(id).hasMatch();
}

QString fileOf(const Folders& folders, const QString& id, const char* ending) {
    return autosavesIn(folders) + u'/' + id + ending;
}

QByteArray bytesIfReadable(const QString& path) {
    try {
        return io::readFile(path, io::maxGameBytes);
    } catch (const io::Error&) {
        return {};
    }
}

io::Error noSuchGame() {
    return io::Error{io::Problem{"no_such_game", StorageText::tr("This game is no longer kept.")}};
}

/// Deals with a file that did not load, as far as the folder allows.
io::Problem reportUnusable(const QString& path, const io::Error& error, bool mayMove) {
    try {
        return mayMove && isDamage(error) ? setAside(path, error) : describe(path, error);
    } catch (const io::Error& stuck) {
        return stuck.problems().front();
    }
}

} // namespace

QString AutosaveFiles::newId() {
    return QString{"%1-%2"}
        .arg(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz"))
        .arg(QRandomGenerator::system()->generate(), 8, 16, QChar{u'0'});
}

QStringList AutosaveFiles::idsIn(const Folders& folders) {
    std::set<std::pair<QDateTime, QString>, std::greater<>> saves;
    const QFileInfoList files =
        QDir{autosavesIn(folders)}.entryInfoList({"*.nevasca", "*.backup"}, QDir::Files);
    for (const QFileInfo& file : files) {
        if (isGameId(file.completeBaseName())) {
            saves.emplace(file.lastModified(), file.completeBaseName());
        }
    }
    QStringList ids;
    for (const auto& [savedAt, id] : saves) {
        ids << id;
    }
    ids.removeDuplicates();
    return ids;
}

bool AutosaveFiles::exist(const Folders& folders, const QString& id) {
    return std::ranges::any_of(std::array{".nevasca", ".backup", ".lock"}, [&](const char* ending) {
        return QFileInfo::exists(fileOf(folders, id, ending));
    });
}

AutosaveFiles::AutosaveFiles(const Folders& folders, const QString& id)
    : folders_(folders), id_(id), lock_(lockPath()) {
    if (!isGameId(id)) {
        throw noSuchGame();
    }
}

QString AutosaveFiles::latestPath() const { return fileOf(folders_, id_, ".nevasca"); }
QString AutosaveFiles::backupPath() const { return fileOf(folders_, id_, ".backup"); }
QString AutosaveFiles::lockPath() const { return fileOf(folders_, id_, ".lock"); }

void AutosaveFiles::claim() {
    if (lock_.take(claimPatience) == Lock::Status::Busy) {
        throw io::Error{
            io::Problem{"in_use", StorageText::tr("This game is open in another window.")}};
    }
}

QByteArray AutosaveFiles::latestBytes() const { return bytesIfReadable(latestPath()); }

bool AutosaveFiles::contain(const QByteArray& text) const {
    return latestBytes().contains(text) || bytesIfReadable(backupPath()).contains(text);
}

KeptGame AutosaveFiles::read(const QString& path) const {
    return {id_, QFileInfo{path}.lastModified(), io::loadMatch(path), path == backupPath()};
}

std::optional<KeptGame> AutosaveFiles::peek() const {
    for (const QString& path : {latestPath(), backupPath()}) {
        try {
            return read(path);
        } catch (const io::Error& error) {
            if (error.code() == "newer_version") {
                break;
            }
        }
    }
    return std::nullopt;
}

std::optional<KeptGame> AutosaveFiles::recover(io::Problems& problems) {
    // Taking a lock waits for the disk, which a long list cannot afford for every sound game.
    if (!QFileInfo::exists(lockPath())) {
        if (std::optional<KeptGame> game = peek(); game && !game->fromBackup) {
            return game;
        }
    }
    const Lock::Status status = lock_.take({});
    if (status == Lock::Status::Busy) {
        return std::nullopt;
    }
    for (const QString& path : {latestPath(), backupPath()}) {
        if (!QFileInfo::exists(path)) {
            continue;
        }
        try {
            return read(path);
        } catch (const io::Error& error) {
            problems.push_back(reportUnusable(path, error, status == Lock::Status::Taken));
            if (error.code() == "newer_version") {
                break; // the game has gone on without us
            }
        }
    }
    return std::nullopt;
}

io::Match AutosaveFiles::load() {
    io::Problems problems;
    if (std::optional<KeptGame> game = recover(problems)) {
        return std::move(game->match);
    }
    throw problems.empty() ? noSuchGame() : io::Error{problems};
}

/// What an earlier window left, if it is fit to be the backup. Throws if it must not be replaced.
QByteArray AutosaveFiles::adoptLatest() const {
    if (!QFileInfo::exists(latestPath())) {
        return {};
    }
    try {
        QByteArray bytes = io::readFile(latestPath(), io::maxGameBytes);
        io::readMatch(bytes);
        return bytes;
    } catch (const io::Error& error) {
        if (!isDamage(error)) {
            throw io::Error{describe(latestPath(), error)};
        }
        setAside(latestPath(), error);
        return {};
    }
}

void AutosaveFiles::write(const io::Match& match) {
    claim();
    lock_.require({});
    if (!latest_) {
        latest_ = adoptLatest();
    }
    for (const auto& [path, picture] : match.pack->pictures) {
        if (match.pack->picturesAreGathered) { // the store holds none that has not been checked
            io::keepPicture(picture, io::pictureStoreBeside(latestPath()));
        }
    }
    const QByteArray bytes = io::writeMatch(
        match, match.pack->picturesAreGathered ? io::PicturesAs::Ids : io::PicturesAs::Bytes);
    // The backup is a copy, not a rename, so that the last save is never missing.
    if (!latest_->isEmpty() && *latest_ != bytes) {
        io::replaceFile(backupPath(), *latest_);
    }
    io::replaceFile(latestPath(), bytes);
    latest_ = bytes;
}

void AutosaveFiles::erase() {
    claim();
    lock_.require({});
    eraseCopies();
    if (!removeFiles()) {
        throw io::Error{io::Problem{
            "cannot_write",
            StorageText::tr("Cannot delete “%1”.").arg(QDir::toNativeSeparators(latestPath()))}};
    }
}

void AutosaveFiles::eraseIf(const std::function<bool(const AutosaveFiles&)>& condition) {
    if (lock_.take({}) == Lock::Status::Taken && condition(*this)) {
        removeFiles();
    }
}

void AutosaveFiles::eraseCopies() {
    // Without the lock, two windows could each erase the other's game as a copy of their own.
    // Two files that are damaged alike may stand for different backups.
    const std::optional<KeptGame> game = peek();
    const QByteArray bytes = latestBytes();
    if (!game || game->fromBackup || bytes.isEmpty() || lock_.take({}) != Lock::Status::Taken) {
        return;
    }
    const auto isCopy = [&](const AutosaveFiles& other) {
        return QFileInfo{other.latestPath()}.size() == bytes.size() && other.latestBytes() == bytes;
    };
    for (const QString& id : idsIn(folders_)) {
        if (AutosaveFiles other{folders_, id}; id != id_ && isCopy(other)) {
            other.eraseIf(isCopy);
        }
    }
}

bool AutosaveFiles::removeFiles() const {
    // By name the backup goes first, so that a kill here cannot bring back an older position.
    // The six wildcards match what a kill leaves of a file that was being written.
    QDir folder{autosavesIn(folders_)};
    const QStringList files = folder.entryList(
        {id_ + ".backup", id_ + ".backup.??????", id_ + ".nevasca", id_ + ".nevasca.??????"},
        QDir::Files, QDir::Name);
    return std::ranges::all_of(files, [&](const QString& file) { return folder.remove(file); });
}

} // namespace nevasca::storage
