#include "home/slot.hpp"

#include "io/tr.hpp"

#include <nevasca/io/files.hpp>

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <set>

namespace nevasca::home {
namespace {

/// Outlasts another window's look at the slot while it lists the games.
constexpr std::chrono::milliseconds slotPatience{300};

QString autosavesIn(const Folders& folders) { return folders.data + "/autosaves"; }

/// Being strict keeps pruning away from any file that a person puts in the folder.
bool isSlotName(const QString& name) {
    static const QRegularExpression pattern{R"(\A[0-9]{8}-[0-9]{9}-[0-9a-f]{8}\z)"};
    return pattern.match(name).hasMatch();
}

io::Error noSuchGame() {
    return io::Error{io::Problem{"no_such_game", Tr::tr("This game is no longer kept.")}};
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

QString Slot::newName() {
    return QString{"%1-%2"}
        .arg(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz"))
        .arg(QRandomGenerator::system()->generate(), 8, 16, QChar{u'0'});
}

QStringList Slot::namesIn(const Folders& folders) {
    std::set<std::pair<QDateTime, QString>, std::greater<>> saves;
    const QFileInfoList files =
        QDir{autosavesIn(folders)}.entryInfoList({"*.nevasca", "*.backup"}, QDir::Files);
    for (const QFileInfo& file : files) {
        if (isSlotName(file.completeBaseName())) {
            saves.emplace(file.lastModified(), file.completeBaseName());
        }
    }
    QStringList names;
    for (const auto& [savedAt, name] : saves) {
        names << name;
    }
    names.removeDuplicates();
    return names;
}

Slot::Slot(const Folders& folders, const QString& name)
    : folder_(autosavesIn(folders)), name_(name), lock_(folder_ + u'/' + name + ".lock") {
    if (!isSlotName(name)) {
        throw noSuchGame();
    }
}

QString Slot::latestPath() const { return folder_ + u'/' + name_ + ".nevasca"; }
QString Slot::backupPath() const { return folder_ + u'/' + name_ + ".backup"; }

void Slot::claim() {
    if (lock_.take(slotPatience) == Lock::Status::Busy) {
        throw io::Error{io::Problem{"in_use", Tr::tr("This game is open in another window.")}};
    }
}

std::optional<io::Match> Slot::peek() const {
    try {
        return io::loadMatch(latestPath());
    } catch (const io::Error&) {
        return std::nullopt;
    }
}

std::optional<KeptGame> Slot::recover(io::Problems& problems) {
    const Lock::Status status = lock_.take({});
    if (status == Lock::Status::Busy) {
        return std::nullopt;
    }
    for (const QString& path : {latestPath(), backupPath()}) {
        if (!QFileInfo::exists(path)) {
            continue;
        }
        try {
            io::Match match = io::loadMatch(path);
            return KeptGame{name_, QFileInfo{path}.lastModified(), std::move(match),
                            path == backupPath()};
        } catch (const io::Error& error) {
            problems.push_back(reportUnusable(path, error, status == Lock::Status::Taken));
            if (error.code() == "newer_version") {
                break; // the game has gone on without us
            }
        }
    }
    return std::nullopt;
}

io::Match Slot::load() {
    io::Problems problems;
    if (std::optional<KeptGame> game = recover(problems)) {
        return std::move(game->match);
    }
    throw problems.empty() ? noSuchGame() : io::Error{problems};
}

/// What an earlier window left, if it is fit to be the backup. Throws if it must not be replaced.
QByteArray Slot::adoptLatest() const {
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

void Slot::write(const io::Match& match) {
    claim();
    lock_.require({});
    if (!latest_) {
        latest_ = adoptLatest();
    }
    const QByteArray bytes = io::writeMatch(match);
    // The backup is a copy, not a rename, so that the last save is never missing.
    if (!latest_->isEmpty() && *latest_ != bytes) {
        io::replaceFile(backupPath(), *latest_);
    }
    io::replaceFile(latestPath(), bytes);
    latest_ = bytes;
}

void Slot::erase() {
    claim();
    lock_.require({});
    if (!removeFiles()) {
        throw io::Error{
            io::Problem{"cannot_write",
                        Tr::tr("Cannot delete “%1”.").arg(QDir::toNativeSeparators(latestPath()))}};
    }
}

void Slot::eraseIfFree() {
    if (lock_.take({}) == Lock::Status::Taken) {
        removeFiles();
    }
}

bool Slot::removeFiles() const {
    // By name the backup goes first, so that a kill here cannot bring back an older position.
    // The six wildcards match what a kill leaves of a file that was being written.
    QDir folder{folder_};
    const QStringList files = folder.entryList({name_ + ".backup", name_ + ".backup.??????",
                                                name_ + ".nevasca", name_ + ".nevasca.??????"},
                                               QDir::Files, QDir::Name);
    return std::ranges::all_of(files, [&](const QString& file) { return folder.remove(file); });
}

} // namespace nevasca::home
