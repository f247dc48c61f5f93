#include "window/files/saved_games.hpp"

#include "ui/picture.hpp"
#include "window/files/dialogs.hpp"
#include "words/contexts.hpp"

#include <QFileDialog>
#include <QStandardPaths>

namespace nevasca::window {

using storage::KeptGame;

namespace {

QString gameFilter() { return FilesText::tr("Nevasca games") + " (*.nevasca)"; }

} // namespace

void SavedGames::report(const io::Problems& problems) {
    for (const io::Problem& problem : problems) {
        if (!reported_.contains(problem.text())) {
            window_.notify(reported_.emplace_back(problem.text()), true);
        }
    }
}

std::optional<KeptGame> SavedGames::lastUnfinished() {
    const storage::KeptGames kept = storage::findLastUnfinished(preferences_.folders());
    report(kept.problems);
    return kept.games.empty() ? std::nullopt : std::optional{kept.games.front()};
}

void SavedGames::resume(const QString& id) { take(id, std::nullopt); }

void SavedGames::take(const QString& id, const std::optional<io::Match>& match) {
    try {
        std::shared_ptr<storage::Autosave> autosave = playing.lock();
        if (!autosave || autosave->id() != id) {
            autosave = std::make_shared<storage::Autosave>(preferences_.folders(), id);
        }
        emit opened(match ? *match : autosave->load(), autosave);
    } catch (const io::Error& error) {
        window_.openSheet(
            makeProblemsSheet(FilesText::tr("This game cannot be opened"), {}, error.problems()));
    }
}

void SavedGames::browse() {
    const storage::KeptGames kept = storage::findKeptGames(preferences_.folders());
    report(kept.problems);
    std::vector<ListEntry> entries;
    std::vector<ListEntry> finished;
    for (const KeptGame& game : kept.games) {
        const QString when = QLocale{}.toString(game.savedAt.toLocalTime(), QLocale::ShortFormat);
        (storage::isFinished(game.match) ? finished : entries)
            .push_back({words::summaryOf(game.match),
                        //: %1 is a date and a time
                        (game.fromBackup ? FilesText::tr("The last good save, from %1")
                                         : FilesText::tr("Saved automatically on %1"))
                            .arg(when),
                        [this, id = game.id] { resume(id); }, [this, game] { askToDelete(game); }});
    }
    for (const QString& path : preferences_.get().recentGames) {
        entries.push_back({QFileInfo{path}.fileName(), FilesText::tr("A recent file"),
                           [this, path] { open(path); }});
    }
    entries.insert(entries.end(), finished.begin(), finished.end());
    const auto chooseFile = [this] {
        makeFileDialog(window_, lastFolder(), gameFilter(), [this](const QString& path) {
            open(path);
        })->open();
    };
    window_.openSheet(makeListSheet(
        FilesText::tr("Open a game"), entries,
        FilesText::tr("Games are saved after every move. You can also drop a file on this window."),
        {FilesText::tr("Choose a file…"), chooseFile}));
}

void SavedGames::askToDelete(const KeptGame& game) {
    const auto erase = [this, id = game.id] {
        try {
            storage::forgetGame(preferences_.folders(), id);
        } catch (const io::Error& error) {
            window_.notify(error.text());
        }
        emit deleted();
        browse();
    };
    window_.openSheet(new ui::MessageSheet{
        FilesText::tr("Delete this game?"),
        ui::builtInPicture("weather/white_curtain"),
        {words::summaryOf(game.match)},
        {{FilesText::tr("Keep it"), [this] { browse(); }}, {FilesText::tr("Delete"), erase}}});
}

void SavedGames::open(const QString& path) {
    try {
        const io::Match match = io::loadMatch(path);
        remember(path);
        if (!match.game.historyIsComplete()) {
            window_.notify(
                FilesText::tr("This game was played under slightly different rules. It goes on "
                              "from where it stopped, but its log and replay have a gap."));
        }
        if (const auto atTable = playing.lock()) {
            atTable->flush();
        }
        const std::optional<KeptGame> kept = storage::findSameGame(preferences_.folders(), match);
        if (storage::isFinished(match)) {
            emit opened(match, nullptr);
        } else if (!kept || storage::isFinished(kept->match)) {
            emit opened(match, std::make_shared<storage::Autosave>(preferences_.folders()));
        } else if (kept->match.game.record() == match.game.record()) {
            take(kept->id, match);
        } else {
            window_.openSheet(new ui::MessageSheet{
                //: More moves were made after this file was saved
                FilesText::tr("This game has gone further"),
                ui::builtInPicture("weather/lost_traveller"),
                {FilesText::tr("In the file: %1").arg(words::summaryOf(match)),
                 FilesText::tr("Last played: %1").arg(words::summaryOf(kept->match))},
                {{FilesText::tr("Go on from the last move"), [this, id = kept->id] { resume(id); }},
                 {FilesText::tr("Go back to the file"),
                  [this, id = kept->id, match] { take(id, match); }}}});
        }
    } catch (const io::Error& error) {
        window_.openSheet(
            makeProblemsSheet(FilesText::tr("This game cannot be opened"), path, error.problems()));
    }
}

void SavedGames::askToSave(const io::Match& match, const std::function<void()>& saved) {
    QFileDialog* dialog =
        makeFileDialog(window_, lastFolder(), gameFilter(),
                       [=, this](const QString& path) { save(match, path, saved); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->selectFile(storage::withGameEnding(QDate::currentDate().toString(Qt::ISODate)));
    dialog->open();
}

void SavedGames::save(const io::Match& match, const QString& path,
                      const std::function<void()>& saved) {
    const QString file = storage::withGameEnding(path);
    if (file == path || !QFileInfo::exists(file)) { // the dialog has asked about the name as typed
        write(match, file, saved);
        return;
    }
    window_.openSheet(new ui::MessageSheet{
        FilesText::tr("Replace this file?"),
        {},
        {QDir::toNativeSeparators(file)},
        {{FilesText::tr("Choose another name"), [=, this] { askToSave(match, saved); }},
         {FilesText::tr("Replace"), [=, this] { write(match, file, saved); }}}});
}

void SavedGames::write(const io::Match& match, const QString& path,
                       const std::function<void()>& saved) {
    try {
        io::saveMatch(match, path);
    } catch (const io::Error& error) {
        window_.openSheet(makeProblemsSheet(FilesText::tr("The game could not be saved"), path,
                                            error.problems()));
        return;
    }
    remember(path);
    window_.closeSheet();
    window_.notify(FilesText::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    if (saved) {
        saved();
    }
}

void SavedGames::remember(const QString& path) {
    preferences_.update([&](storage::Settings& settings) { settings.addRecent(path); });
}

QString SavedGames::lastFolder() const {
    const QStringList& recent = preferences_.get().recentGames;
    const QString folder = recent.empty()
                               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                               : QFileInfo{recent.front()}.absolutePath();
    return QFileInfo{folder}.isDir() ? folder : QDir::homePath();
}

} // namespace nevasca::window
