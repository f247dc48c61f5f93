#include "storage/autosaver.hpp"

#include <QPromise>

#include <algorithm>

namespace nevasca::storage {

Autosaver::Autosaver() {
    retryTimer_.setSingleShot(true);
    retryTimer_.setInterval(std::chrono::seconds{2});
    connect(&retryTimer_, &QTimer::timeout, this, &Autosaver::retry);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &Autosaver::finishWriting);
}

Autosaver::~Autosaver() {
    blockSignals(true);
    flush();
}

std::vector<Autosaver::Entry>::iterator Autosaver::find(const QString& key) {
    return std::ranges::find_if(unsaved_, [&](const Entry& each) { return each.work.key == key; });
}

void Autosaver::save(Work work) {
    if (const auto older = find(work.key); older != unsaved_.end()) {
        *older = {std::move(work), true, older->why};
    } else {
        unsaved_.push_back({std::move(work)});
    }
    startNext();
    emit changed();
}

void Autosaver::flush() {
    retry();
    while (writing_) {
        watcher_.waitForFinished();
        finishWriting();
    }
}

void Autosaver::abandon(const QString& key) {
    std::erase_if(unsaved_, [&](const Entry& each) { return each.work.key == key; });
    emit changed();
}

bool Autosaver::isSaved(const QString& key) const {
    return std::ranges::none_of(unsaved_, [&](const Entry& each) { return each.work.key == key; });
}

std::vector<Autosaver::Failure> Autosaver::failures() const {
    std::vector<Failure> failures;
    for (const Entry& entry : unsaved_) {
        if (entry.why) {
            failures.push_back({entry.work, *entry.why});
        }
    }
    return failures;
}

void Autosaver::retry() {
    for (Entry& entry : unsaved_) {
        entry.isDue = entry.isDue || entry.why;
    }
    startNext();
}

void Autosaver::startNext() {
    const auto next = std::ranges::find_if(unsaved_, &Entry::isDue);
    if (writing_ || next == unsaved_.end()) {
        return;
    }
    next->isDue = false;
    writing_ = next->work;
    const auto promise = std::make_shared<QPromise<Outcome>>();
    promise->start();
    watcher_.setFuture(promise->future());
    thread_.start([this, promise] {
        try {
            promise->addResult(Outcome{.remarks = writing_->write()});
        } catch (const std::exception& error) {
            promise->addResult(Outcome{.why = QString::fromUtf8(error.what())});
        }
        promise->finish();
    });
}

void Autosaver::finishWriting() {
    if (!writing_) {
        return; // flush() has been here first
    }
    const Outcome outcome = watcher_.result();
    const auto entry = find(writing_->key);
    writing_.reset();
    if (entry != unsaved_.end()) {
        entry->why = outcome.why;
        if (outcome.why) {
            retryTimer_.start();
        } else if (!entry->isDue) {
            unsaved_.erase(entry);
        }
    }
    startNext();
    emit remarked(outcome.remarks);
    emit changed();
}

} // namespace nevasca::storage
