#include "app/shell/library.hpp"

#include "app/look/art.hpp"
#include "app/sheets/list_sheet.hpp"
#include "app/sheets/messages.hpp"
#include "io/tr.hpp"
#include "storage/packs.hpp"

#include <nevasca/io/files.hpp>

#include <QFileDialog>
#include <QStandardPaths>

namespace nevasca::app {
namespace {

using storage::isFinished;

QString gameFilter() { return Tr::tr("Nevasca games") + " (*.nevasca)"; }

QFileDialog* askForFile(QWidget& window, const QString& folder, const QString& filter,
                        const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog{&window, {}, folder, filter};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, use);
    return dialog;
}

bool looksLikePack(const QString& path) {
    try {
        return path.endsWith(".json", Qt::CaseInsensitive) &&
               !io::looksLikeMatch(io::readFile(path, io::maxGameBytes));
    } catch (const io::Error&) {
        return true; // reading it as a pack says what is wrong
    }
}

} // namespace

Library::Library(Host& host, Household& household) : host_(host), household_(household) {}

void Library::report(const io::Problems& problems) {
    QStringList news;
    for (const io::Problem& problem : problems) {
        if (!reported_.contains(problem.text())) {
            news << problem.text();
        }
    }
    reported_ << news;
    if (!news.empty()) {
        host_.notify(news.join(u'\n'), true);
    }
}

std::vector<storage::KeptGame> Library::keptGames() {
    storage::KeptGames kept = storage::findKeptGames(household_.folders());
    report(kept.problems);
    std::ranges::stable_partition(
        kept.games, [](const storage::KeptGame& game) { return !isFinished(game.match); });
    return std::move(kept.games);
}

std::optional<io::Match> Library::latestUnfinished() {
    storage::KeptGames kept = storage::findLastUnfinished(household_.folders());
    report(kept.problems);
    const std::vector<storage::KeptGame>& games = kept.games;
    if (games.empty()) {
        return std::nullopt;
    }
    latestSlot_ = games.front().id;
    return games.front().match;
}

void Library::resumeLatest() { resume(latestSlot_); }

void Library::resume(const QString& slot) {
    try {
        auto autosave = std::make_unique<storage::Autosave>(household_.folders(), slot);
        io::Match match = autosave->load();
        emit gameOpened(std::make_shared<Session>(std::move(match), std::move(autosave)));
    } catch (const io::Error& error) {
        host_.openSheet(
            new ProblemsSheet{Tr::tr("This game cannot be opened"), {}, error.problems()});
    }
}

void Library::browseGames() {
    std::vector<ListSheet::Entry> entries;
    std::vector<ListSheet::Entry> finished;
    for (const storage::KeptGame& game : keptGames()) {
        const QString when = QLocale{}.toString(game.savedAt.toLocalTime(), QLocale::ShortFormat);
        (isFinished(game.match) ? finished : entries)
            .push_back({summaryOf(game.match),
                        (game.fromBackup ? Tr::tr("The last good save, from %1")
                                         : Tr::tr("Saved automatically on %1"))
                            .arg(when),
                        [this, slot = game.id] { resume(slot); },
                        [this, game] { askToDelete(game); }});
    }
    for (const QString& path : household_.settings().recentGames) {
        entries.push_back({QFileInfo{path}.fileName(), Tr::tr("A recent file"),
                           [this, path] { openGame(path); }});
    }
    entries.insert(entries.end(), finished.begin(), finished.end());
    const auto browse = [this] {
        askForFile(host_, lastFolder(), gameFilter(), [this](const QString& path) {
            open(path);
        })->open();
    };
    host_.openSheet(new ListSheet{
        Tr::tr("Open a game"), std::move(entries),
        Tr::tr("Games are saved after every move. You can also drop a file on this window."),
        browse});
}

void Library::askToDelete(const storage::KeptGame& game) {
    const auto erase = [this, slot = game.id] {
        try {
            storage::forgetGame(household_.folders(), slot);
        } catch (const io::Error& error) {
            host_.notify(error.text());
        }
        emit gameDeleted();
    };
    host_.openSheet(new QuestionSheet{
        Tr::tr("Delete this game?"),
        artFile("weather/white_curtain"),
        summaryOf(game.match),
        {{Tr::tr("Keep it"), [this] { browseGames(); }}, {Tr::tr("Delete"), erase}}});
}

void Library::browsePacks(const QString& current) {
    std::vector<storage::PackFile> shelf = storage::findPacks(household_.folders());
    if (std::ranges::find(shelf, current, &storage::PackFile::path) == shelf.end()) {
        shelf.push_back(storage::openPack(current));
    }
    std::vector<ListSheet::Entry> entries;
    for (const storage::PackFile& each : shelf) {
        const int mistakes = static_cast<int>(each.problems.size());
        entries.push_back({each.pack ? nameOf(*each.pack) : QFileInfo{each.path}.fileName(),
                           each.pack ? Tr::tr("%n card(s)", nullptr, each.pack->rules->box().size())
                                     : Tr::tr("%n mistake(s): click to see", nullptr, mistakes),
                           [this, path = each.path] { openPack(path); },
                           {},
                           each.path == current});
    }
    const QString folder = household_.folders().packs();
    QDir{}.mkpath(folder); // so that the folder named below is there to be found
    const auto browse = [this, folder] {
        askForFile(host_, folder, Tr::tr("Card packs") + " (*.json)", [this](const QString& path) {
            openPack(path);
        })->open();
    };
    host_.openSheet(new ListSheet{Tr::tr("Card packs"), std::move(entries),
                                  Tr::tr("Your own packs appear here when you put them in %1")
                                      .arg(QDir::toNativeSeparators(folder)),
                                  browse});
}

void Library::open(const QString& path) {
    const QString absolute = QFileInfo{path}.absoluteFilePath();
    looksLikePack(absolute) ? openPack(absolute) : openGame(absolute);
}

void Library::openGame(const QString& path) {
    try {
        io::Match match = io::loadMatch(path);
        remember(path);
        if (!match.game.historyIsComplete()) {
            host_.notify(Tr::tr("This game was played under slightly different rules. It goes on "
                                "from where it stopped, but its log and replay have a gap."));
        }
        auto autosave =
            isFinished(match) ? nullptr : std::make_unique<storage::Autosave>(household_.folders());
        emit gameOpened(std::make_shared<Session>(std::move(match), std::move(autosave)));
    } catch (const io::Error& error) {
        host_.openSheet(
            new ProblemsSheet{Tr::tr("This game cannot be opened"), path, error.problems()});
    }
}

void Library::openPack(const QString& path) {
    const storage::PackFile opened = storage::openPack(path);
    const Answer others{Tr::tr("Choose another pack"), [this] { browsePacks({}); }};
    if (!opened.pack) {
        host_.openSheet(new ProblemsSheet{
            Tr::tr("This pack has mistakes"),
            path,
            opened.problems,
            {{Tr::tr("Check it again"), [this, path] { openPack(path); }}, others}});
    } else if (!opened.pack->warnings.empty()) {
        host_.openSheet(new ProblemsSheet{
            Tr::tr("This pack works, with warnings"),
            path,
            opened.pack->warnings,
            {{Tr::tr("Use it"), [this, path] { emit packChosen(path); }}, others}});
    } else {
        emit packChosen(path);
    }
}

void Library::saveAs(const io::Match& match, const std::function<void()>& saved) {
    QFileDialog* dialog =
        askForFile(host_, lastFolder(), gameFilter(), [=, this](const QString& path) {
            try {
                io::saveMatch(match, path);
            } catch (const io::Error& error) {
                host_.openSheet(new ProblemsSheet{Tr::tr("The game could not be saved"), path,
                                                  error.problems()});
                return;
            }
            remember(path);
            host_.closeSheet();
            host_.notify(Tr::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
            if (saved) {
                saved();
            }
        });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setDefaultSuffix("nevasca");
    dialog->selectFile(QDate::currentDate().toString(Qt::ISODate) + ".nevasca");
    dialog->open();
}

void Library::remember(const QString& path) {
    household_.update([&](storage::Settings& settings) { settings.addRecent(path); });
}

QString Library::lastFolder() const {
    const QStringList& recent = household_.settings().recentGames;
    const QString folder = recent.empty()
                               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                               : QFileInfo{recent.front()}.absolutePath();
    return QFileInfo{folder}.isDir() ? folder : QDir::homePath();
}

} // namespace nevasca::app
