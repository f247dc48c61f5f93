#include "home/autosave.hpp"

#include "home/slot.hpp"

#include <QCoreApplication>

namespace nevasca::home {
namespace {

bool isFinished(const io::Match& match) { return match.game.table().phase == rules::Phase::Over; }

void pruneFinishedGames(const Folders& folders) {
    const QStringList names = Slot::namesIn(folders);
    if (names.size() <= maxFinishedGames) {
        return;
    }
    int finished = 0;
    for (const QString& name : names) {
        Slot slot{folders, name};
        // A finished game never changes, so it is safe to look before taking the lock.
        const std::optional<io::Match> match = slot.peek();
        if (match && isFinished(*match) && ++finished > maxFinishedGames) {
            slot.eraseIfFree();
        }
    }
}

} // namespace

Autosave::Autosave(const Folders& folders, QObject* parent)
    : Autosave(folders, Slot::newName(), parent) {}

Autosave::Autosave(const Folders& folders, const QString& slot, QObject* parent)
    : QObject(parent), folders_(folders), slot_(std::make_unique<Slot>(folders, slot)) {
    slot_->claim();
    worker_.setMaxThreadCount(1);
}

Autosave::~Autosave() { drain(); }

QString Autosave::slot() const { return slot_->name(); }

io::Match Autosave::load() {
    drain();
    return slot_->load();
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
        slot_->write(*match);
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
    for (const QString& name : Slot::namesIn(folders)) {
        if (std::ssize(kept.games) >= most) {
            break;
        }
        if (std::optional<KeptGame> game = Slot{folders, name}.recover(kept.problems)) {
            kept.games.push_back(std::move(*game));
        }
    }
    // A backup is older than the file that it stands in for.
    std::ranges::stable_sort(kept.games, std::greater{}, &KeptGame::savedAt);
    return kept;
}

void forgetGame(const Folders& folders, const QString& slot) { Slot{folders, slot}.erase(); }

} // namespace nevasca::home
