#include "window/files/save_guard.hpp"

#include "storage/disk.hpp"
#include "ui/picture.hpp"
#include "window/files/dialogs.hpp"
#include "words/contexts.hpp"

#include <QDir>

namespace nevasca::window {

using Failure = storage::Autosaver::Failure;

SaveGuard::SaveGuard(ui::Window& window, storage::Autosaver& autosaver)
    : window_(window), autosaver_(autosaver) {
    connect(&autosaver, &storage::Autosaver::changed, this, &SaveGuard::showFailures);
    connect(&autosaver, &storage::Autosaver::remarked, this, &SaveGuard::report);
}

void SaveGuard::report(const io::Problems& problems) {
    for (const io::Problem& problem : problems) {
        if (!reported_.contains(problem.text())) {
            reported_ << problem.text();
            window_.notify(problem.text(), true);
        }
    }
}

void SaveGuard::showFailures() {
    QStringList lines;
    for (const Failure& failure : autosaver_.failures()) {
        lines << failure.work.complaint + u' ' + failure.why;
    }
    lines.removeDuplicates();
    if (!lines.empty()) {
        lines << FilesText::tr("You can go on: Nevasca keeps trying.");
    }
    //: A small sign that stays up while something cannot be written to the disk
    window_.setAlarm(lines.join(u'\n'), FilesText::tr("Not saved!"));
}

void SaveGuard::beforeLeaving(const QString& key, const std::function<void()>& leave) {
    autosaver_.flush();
    for (const Failure& failure : autosaver_.failures()) {
        if (failure.work.key == key) {
            ask(failure, {FilesText::tr("Leave anyway"), leave}, leave);
            return;
        }
    }
    leave();
}

void SaveGuard::beforeQuitting(const std::function<void()>& quit, const QStringList& ignored) {
    autosaver_.flush();
    for (const Failure& failure : autosaver_.failures()) {
        if (!ignored.contains(failure.work.key)) {
            const auto askOfTheRest = [=, this, settled = ignored + QStringList{failure.work.key}] {
                beforeQuitting(quit, settled);
            };
            ask(failure, {FilesText::tr("Quit without it"), askOfTheRest}, askOfTheRest);
            return;
        }
    }
    quit();
}

void SaveGuard::ask(const Failure& failure, const ui::Answer& ignored,
                    const std::function<void()>& saved) {
    const auto saveCopy = [=, this, work = failure.work](const QString& path) {
        try {
            const QString written = storage::saveInPlaceOf(path, work.bytes());
            window_.notify(FilesText::tr("Saved as %1").arg(QDir::toNativeSeparators(written)));
        } catch (const io::Error& error) {
            ask({work, error.text()}, ignored, saved);
            return;
        }
        autosaver_.abandon(work.key);
        saved();
    };
    const auto saveElsewhere = [=, this] {
        askWhereToSave(window_, documentsFolder(), failure.work.fileName, saveCopy);
    };
    window_.openSheet(
        new ui::MessageSheet{FilesText::tr("Not saved!"),
                             ui::builtInPicture("weather/alone_in_the_snow"),
                             {failure.work.complaint, failure.why},
                             {{FilesText::tr("Save somewhere else…"), saveElsewhere}, ignored}});
}

} // namespace nevasca::window
