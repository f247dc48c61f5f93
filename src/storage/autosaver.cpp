#include "storage/autosaver.hpp"

#include <algorithm>

namespace nevasca::storage {

Autosaver::Autosaver() : job_([this](const QString& why) { finishWriting(why); }) {
    retryTimer_.setSingleShot(true);
    retryTimer_.setInterval(std::chrono::seconds{2});
    connect(&retryTimer_, &QTimer::timeout, this, &Autosaver::retry);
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
    while (job_.isRunning()) {
        job_.wait();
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
    if (job_.isRunning() || next == unsaved_.end()) {
        return;
    }
    next->isDue = false;
    writing_ = next->work.key;
    job_.start([write = next->work.write](const background::Task& /*task*/) { return write(); },
               [this](const io::Problems& remarks) {
                   finishWriting(std::nullopt);
                   emit remarked(remarks);
               });
}

void Autosaver::finishWriting(const std::optional<QString>& failure) {
    if (const auto entry = find(writing_); entry != unsaved_.end()) {
        entry->why = failure;
        if (failure) {
            retryTimer_.start();
        } else if (!entry->isDue) {
            unsaved_.erase(entry);
        }
    }
    startNext();
    emit changed();
}

} // namespace nevasca::storage

#include "moc_autosaver.cpp"
