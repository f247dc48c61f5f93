#include "storage/autosave.hpp"

#include "storage/autosave_files.hpp"

#include <QCoreApplication>

namespace nevasca::storage {
namespace {

bool isFinished(const io::Match& match) { return match.game.table().phase == rules::Phase::Over; }

void pruneFinishedGames(const Folders& folders) {
    const QStringList ids = AutosaveFiles::idsIn(folders);
    if (ids.size() <= maxFinishedGames) {
        return;
    }
    int finished = 0;
    for (const QString& id : ids) {
        AutosaveFiles files{folders, id};
        // A finished game never changes, so it is safe to look before taking the lock.
        const std::optional<io::Match> match = files.peek();
        if (match && isFinished(*match) && ++finished > maxFinishedGames) {
            files.eraseIfFree();
        }
    }
}

} // namespace

Autosave::Autosave(const Folders& folders, QObject* parent)
    : Autosave(folders, AutosaveFiles::newId(), parent) {}

Autosave::Autosave(const Folders& folders, const QString& id, QObject* parent)
    : QObject(parent), folders_(folders), files_(std::make_unique<AutosaveFiles>(folders, id)) {
    files_->claim();
    worker_.setMaxThreadCount(1);
}

Autosave::~Autosave() { drain(); }

QString Autosave::id() const { return files_->id(); }

io::Match Autosave::load() {
    drain();
    return files_->load();
}

void Autosave::save(const io::Match& match) {
    io::Match copy = match;
    {
        const std::scoped_lock guard{mutex_};
        pending_ = std::move(copy);
    }
    worker_.start([this] { writePending(); });
}

bool Autosave::flush() {
    drain();
    const bool upToDate = !failing_;
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return upToDate;
}

void Autosave::drain() {
    worker_.start([this] { writePending(); });
    worker_.waitForDone();
}

void Autosave::writePending() {
    std::unique_lock guard{mutex_};
    std::optional<io::Match> match = std::exchange(pending_, std::nullopt);
    guard.unlock();
    if (!match) {
        return;
    }
    try {
        files_->write(*match);
    } catch (const io::Error& error) {
        if (!std::exchange(failing_, true)) {
            QMetaObject::invokeMethod(
                this, [this, why = error.text()] { emit failed(why); }, Qt::QueuedConnection);
        }
        guard.lock();
        if (!pending_) {
            pending_ = std::move(match); // for flush() to try again
        }
        return;
    }
    if (std::exchange(failing_, false)) {
        QMetaObject::invokeMethod(this, &Autosave::recovered, Qt::QueuedConnection);
    }
    if (isFinished(*match)) {
        pruneFinishedGames(folders_);
    }
}

KeptGames findKeptGames(const Folders& folders, int most) {
    KeptGames kept;
    for (const QString& id : AutosaveFiles::idsIn(folders)) {
        if (std::ssize(kept.games) >= most) {
            break;
        }
        if (std::optional<KeptGame> game = AutosaveFiles{folders, id}.recover(kept.problems)) {
            kept.games.push_back(std::move(*game));
        }
    }
    // A backup is older than the file that it stands in for.
    std::ranges::stable_sort(kept.games, std::greater{}, &KeptGame::savedAt);
    return kept;
}

void forgetGame(const Folders& folders, const QString& id) { AutosaveFiles{folders, id}.erase(); }

} // namespace nevasca::storage
