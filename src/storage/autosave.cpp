#include "storage/autosave.hpp"

#include "storage/autosave_files.hpp"
#include "storage/play_order.hpp"

#include <QCoreApplication>

namespace nevasca::storage {

Autosave::Autosave(const Folders& folders, QObject* parent)
    : Autosave(folders, AutosaveFiles::newId(), parent) {}

Autosave::Autosave(const Folders& folders, const QString& id, QObject* parent)
    : QObject(parent), folders_(folders), files_(std::make_unique<AutosaveFiles>(folders, id)) {
    files_->claim();
    files_->eraseCopies();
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
    askWorker();
}

bool Autosave::flush() {
    drain();
    const bool upToDate = !failing_;
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return upToDate;
}

void Autosave::askWorker() {
    std::unique_lock guard{mutex_};
    isAsked_ = true;
    if (std::exchange(isWorking_, true)) {
        return;
    }
    guard.unlock();
    if (worker_.joinable()) {
        worker_.join();
    }
    worker_ = std::thread{[this] {
        const auto goesOn = [this] {
            const std::scoped_lock lock{mutex_};
            return isWorking_ = std::exchange(isAsked_, false);
        };
        while (goesOn()) {
            writePending();
        }
    }};
}

void Autosave::drain() {
    askWorker();
    worker_.join();
}

void Autosave::writePending() {
    std::unique_lock guard{mutex_};
    std::optional<io::Match> match = std::exchange(pending_, std::nullopt);
    guard.unlock();
    if (!match) {
        return;
    }
    // A game is noted before it is written, and as finished only after, so that a kill in between
    // cannot hide it from findLastUnfinished().
    notePlayed(folders_, id(), false);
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
        notePlayed(folders_, id(), true);
        forgetOldFinishedGames(folders_);
        forgetUnusedPictures(folders_);
    }
}

} // namespace nevasca::storage
