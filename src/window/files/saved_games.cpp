#include "window/files/saved_games.hpp"

#include "storage/play_order.hpp"
#include "ui/picture.hpp"
#include "window/files/dialogs.hpp"
#include "words/contexts.hpp"

#include <QDir>

namespace nevasca::window {

using storage::AutosavedGame;
using storage::GameFile;

namespace {

/// `match`, with any picture that only `other` has.
io::Match withPicturesOf(io::Match match, const io::Match& other) {
    io::CardPack pack = *match.pack;
    for (const auto& [path, picture] : other.pack->pictures) {
        if (io::Picture& own = pack.pictures[path]; own.bytes.isEmpty()) {
            own = picture;
        }
    }
    match.pack = std::make_shared<const io::CardPack>(std::move(pack));
    return match;
}

} // namespace

std::optional<AutosavedGame> SavedGames::lastUnfinished() {
    io::Problems problems;
    std::optional<AutosavedGame> last =
        storage::findLastUnfinished(preferences_.folders(), problems);
    guard_.report(problems);
    return last;
}

std::shared_ptr<GameFile> SavedGames::hold(const QString& id) const {
    std::shared_ptr<GameFile> atTable = fileAtTable_();
    if (atTable && atTable->id() == id) {
        return atTable;
    }
    return std::make_shared<GameFile>(preferences_.folders(), id);
}

io::Match SavedGames::load(GameFile& file) {
    io::Problems problems;
    io::Match match = file.load(problems);
    guard_.report(problems);
    return match;
}

void SavedGames::resumeLast() {
    if (const std::optional<AutosavedGame> last = lastUnfinished()) {
        resume(last->id);
    }
}

void SavedGames::resume(const QString& id) {
    guard_.autosaver().flush();
    try {
        const std::shared_ptr<GameFile> file = hold(id);
        emit opened(load(*file), file);
    } catch (const io::Error& error) {
        window_.openSheet(
            makeProblemsSheet(FilesText::tr("This game cannot be opened"), {}, error.problems()));
    }
}

QStringList SavedGames::listed() {
    io::Problems problems;
    QStringList unfinished;
    QStringList finished;
    for (const storage::PlayedGame& game :
         storage::readPlayOrder(preferences_.folders(), problems)) {
        if (!storage::isHeld(preferences_.folders(), game.id)) {
            (game.finished ? finished : unfinished) << game.id;
        }
    }
    guard_.report(problems);
    return unfinished + preferences_.get().recentGames + finished;
}

ListEntry SavedGames::entryFor(const QString& idOrPath) {
    if (preferences_.get().recentGames.contains(idOrPath)) {
        return {QFileInfo{idOrPath}.fileName(), FilesText::tr("A recent file"),
                [=, this] { open(idOrPath); }};
    }
    ListEntry entry{idOrPath, FilesText::tr("This game cannot be opened"),
                    [=, this] { resume(idOrPath); }};
    try {
        const AutosavedGame game = storage::peekGame(preferences_.folders(), idOrPath);
        //: %1 is a date and a time
        const QString saved = game.fromBackup ? FilesText::tr("The last good save, from %1")
                                              : FilesText::tr("Saved automatically on %1");
        entry.label = words::summaryOf(game.match);
        entry.detail = saved.arg(QLocale{}.toString(game.savedAt, QLocale::ShortFormat));
    } catch (const io::Error&) { // NOLINT(bugprone-empty-catch): a click on it gives the cause
    }
    entry.others = {{FilesText::tr("Delete"),
                     [=, this, summary = entry.label] { askToDelete(idOrPath, summary); }}};
    return entry;
}

void SavedGames::browse() {
    guard_.autosaver().flush();
    const auto chooseFile = [this] {
        askWhatToOpen(window_, lastFolder(), FilesText::tr("Nevasca games") + " (*.nevasca)",
                      [this](const QString& path) { open(path); });
    };
    const auto read = [this](const QStringList& keys) {
        std::vector<ListEntry> entries;
        for (const QString& key : keys) {
            entries.push_back(entryFor(key));
        }
        return entries;
    };
    list_ = new ListSheet{{
        .name = "games",
        .title = FilesText::tr("Open a game"),
        .note = FilesText::tr("You can also drop a saved game on this window."),
        .chooseFile = {FilesText::tr("Choose a file…"), chooseFile},
        .keys = [this] { return listed(); },
        .read = read,
    }};
    window_.openSheet(list_);
}

void SavedGames::askToDelete(const QString& id, const QString& summary) {
    const auto erase = [this, id] {
        try {
            storage::trashGame(preferences_.folders(), id);
        } catch (const io::Error& error) {
            window_.notify(error.text(), true);
        }
        list_->rebuild();
    };
    window_.openSheet(
        new ui::MessageSheet{FilesText::tr("Delete this game?"),
                             ui::builtInPicture("weather/white_curtain"),
                             {summary, FilesText::tr("It goes to the computer's trash.")},
                             {{FilesText::tr("Keep it")}, {FilesText::tr("Delete"), erase}}});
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
        if (storage::isFinished(match)) {
            emit opened(match, nullptr);
            return;
        }
        guard_.autosaver().flush();
        const storage::Folders& folders = preferences_.folders();
        const std::optional<AutosavedGame> same = storage::findSameGame(folders, match);
        if (same && isFree(same->id)) {
            openWithAutosave(match, same->id);
        } else {
            emit opened(match, std::make_shared<GameFile>(folders));
        }
    } catch (const io::Error& error) {
        window_.openSheet(
            makeProblemsSheet(FilesText::tr("This game cannot be opened"), path, error.problems()));
    }
}

bool SavedGames::isFree(const QString& id) const {
    const std::shared_ptr<GameFile> atTable = fileAtTable_();
    if (atTable && atTable->id() == id) {
        return guard_.autosaver().isSaved(id);
    }
    return !storage::isHeld(preferences_.folders(), id);
}

void SavedGames::openWithAutosave(const io::Match& inFile, const QString& id) {
    const std::shared_ptr<GameFile> file = hold(id);
    const io::Match autosaved = load(*file);
    if (!storage::continues(autosaved.game, inFile.game)) {
        emit opened(withPicturesOf(inFile, autosaved), file);
        return;
    }
    if (autosaved.game.record().moves.size() > inFile.game.record().moves.size()) {
        window_.notify(
            FilesText::tr("This game went on after the file was saved. Here is its last move."));
    }
    emit opened(withPicturesOf(autosaved, inFile), file);
}

void SavedGames::askToSave(const io::Match& match) {
    askWhereToSave(window_, lastFolder(), storage::gameFileName(),
                   [=, this](const QString& path) { save(match, path); });
}

void SavedGames::save(const io::Match& match, const QString& path) {
    try {
        const QString written = storage::saveGameAs(path, match);
        remember(written);
        window_.notify(FilesText::tr("Saved as %1").arg(QDir::toNativeSeparators(written)));
    } catch (const io::Error& error) {
        window_.openSheet(makeProblemsSheet(
            FilesText::tr("The game could not be saved"), {}, error.problems(),
            {{FilesText::tr("Save somewhere else…"), [=, this] { askToSave(match); }}}));
    }
}

void SavedGames::remember(const QString& path) {
    preferences_.update([path](storage::Settings& settings) { settings.addRecent(path); });
}

QString SavedGames::lastFolder() const {
    const QStringList& recent = preferences_.get().recentGames;
    const QString folder = recent.empty() ? QString{} : QFileInfo{recent.front()}.absolutePath();
    return QFileInfo{folder}.isDir() ? folder : documentsFolder();
}

} // namespace nevasca::window

#include "moc_saved_games.cpp"
