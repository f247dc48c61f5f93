#include "window/shell/main_window.hpp"

#include "io/file_type.hpp"
#include "storage/scoreboard.hpp"
#include "ui/picture.hpp"
#include "window/files/gathering.hpp"
#include "window/menu/menu_sheet.hpp"
#include "window/replay/replay_screen.hpp"
#include "window/results/results_sheet.hpp"
#include "window/rulebook/rulebook_sheet.hpp"
#include "window/scoreboard/scoreboard_sheet.hpp"
#include "window/settings/settings_sheet.hpp"
#include "window/setup/house_sheets.hpp"
#include "window/setup/setup_sheet.hpp"
#include "window/title/title_screen.hpp"
#include "window/workshop/workshop_sheet.hpp"
#include "words/names.hpp"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>

namespace nevasca::window {

using namespace ui;
using play::GameController;

MainWindow::MainWindow(Preferences& preferences, storage::Autosaver& autosaver, play::Clock& clock)
    : preferences_(preferences), clock_(clock), guard_(*this, autosaver),
      savedGames_(*this, preferences, guard_), cardPacks_(*this, preferences.folders(), guard_),
      workshop_(*this, preferences.folders(), guard_), draft_(preferences.get().lastTable) {
    setWindowTitle("Nevasca");
    setAcceptDrops(true);
    if (!restoreGeometry(preferences.get().windowGeometry)) {
        resize(size().boundedTo(screen()->availableSize() - QSize{0, 40})); // room for a title bar
    }
    applied_.fullScreen = isFullScreen();
    connect(&preferences, &Preferences::changed, this, &MainWindow::applySettings);
    connect(&savedGames_, &SavedGames::opened, this,
            [this](const io::Match& match, const std::shared_ptr<storage::GameFile>& file) {
                prepare(match, [=, this](const io::Match& ready) {
                    play(ready, GameController::Start::SavedGame, file);
                });
            });
    connect(&savedGames_, &SavedGames::deleted, this, [this] {
        if (!game_) {
            showTitle();
        }
    });
    connect(&cardPacks_, &CardPacks::dismissed, this, &MainWindow::showSetup);
    connect(&cardPacks_, &CardPacks::chosen, this, [this](const QString& path) {
        draft_.packPath = path;
        showSetup();
    });
    connect(&workshop_, &Workshop::played, this, &MainWindow::playPack);
    applySettings();
    guard_.report(preferences.openingProblems());
}

void MainWindow::applySettings() {
    const storage::Settings before = std::exchange(applied_, preferences_.get());
    setLargerText(applied_.largerText);
    if (applied_.largerText != before.largerText) {
        restyle();
    }
    if (applied_.fullScreen != isFullScreen()) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, applied_.fullScreen));
    }
}

bool MainWindow::shortcutPressed(QKeyCombination key, Press press) {
    if (auto* page = dynamic_cast<WorkshopSheet*>(sheet());
        page != nullptr && page->shortcutPressed(key)) {
        return true;
    }
    const std::optional<Action> action = actionFor(key);
    const bool isForTable =
        action && playScreen() == topLayer() && playScreen()->run(*action, press);
    if (action && !isForTable && press == Press::Fresh && !(action == Action::Menu && escape())) {
        run(*action);
    }
    return action.has_value();
}

void MainWindow::run(Action action) {
    using enum Action;
    using storage::Settings;
    switch (action) {
    case Continue:
        if (const auto last = savedGames_.lastUnfinished()) {
            savedGames_.resume(last->id);
        }
        break;
    case NewGame: showSetup(); break;
    case Lesson: leaveGame([this] { showLesson(0); }); break;
    case OpenGame: savedGames_.browse(); break;
    case Rules: openSheet(game_ ? new RulebookSheet{game_->match()} : new RulebookSheet{}); break;
    case Action::Workshop: workshop_.browse(); break;
    case Scoreboard:
        guard_.autosaver().flush();
        openSheet(new ScoreboardSheet{preferences_.folders()});
        break;
    case Action::Settings: openSheet(new SettingsSheet{preferences_}); break;
    case Title: leaveGame([this] { showTitle(); }); break;
    case Quit: close(); break;
    case FullScreen: preferences_.set(&Settings::fullScreen, !isFullScreen()); break;
    case Mute:
        preferences_.set(&Settings::muted, !preferences_.get().muted);
        notify(preferences_.get().muted ? MenuText::tr("Sound: off") : MenuText::tr("Sound: on"));
        break;
    case Menu:
        if (playScreen() != nullptr) {
            openSheet(new MenuSheet{!game_, setAside_.has_value(), runner()});
        }
        break;
    case Log:
        if (table_ && table_->isVisible() && table_->isEnabled()) {
            table_->openLog();
        }
        break;
    case SaveAs:
        if (game_) {
            savedGames_.askToSave(game_->match());
        }
        break;
    // Only a game's menu and its results offer these.
    case Players:
        openSheet(new PlayersSheet{game_->match().company, [this](const io::Company& company) {
                                       game_->setCompany(words::withSettledNames(company));
                                   }});
        break;
    case UsePhones: phones_.invite(); break;
    case Rematch:
        startGame(game_->match().pack, game_->match().company,
                  rematchOf(game_->match().game, io::randomSeed()),
                  [this] { phones_.carryOver(); });
        break;
    case EndTryOut: endTryOut(); break;
    case Replay: showReplay(0, [this] { showResults(); }); break;
    case Review: showReview(ReviewSheet::Page::Account); break;
    // The table takes these when nothing covers it.
    case DrawCabin:
    case DrawFood:
    case DrawSpecial:
    case Hand:
    case Roll:
    case EndTurn:
    case Hint:
    case Undo:
    case Redo: break;
    }
}

void MainWindow::showReview(ReviewSheet::Page page) {
    auto* review =
        new ReviewSheet{game_->match(), review_, page,
                        [this](std::size_t moment) {
                            showReplay(moment, [this] { showReview(ReviewSheet::Page::Course); });
                        },
                        [this](std::size_t moment) { tryOut(moment); }};
    review->onDismissed = [this] { showResults(); };
    openSheet(review);
}

void MainWindow::welcome() {
    showTitle();
    if (!preferences_.get().lessonOffered) {
        preferences_.set(&storage::Settings::lessonOffered, true);
        openSheet(new MessageSheet{
            LessonText::tr("Welcome to Nevasca"),
            builtInPicture("cards/owl"),
            {LessonText::tr("New to the game? A guided match teaches it in about five minutes.")},
            {{LessonText::tr("Teach me"), [this] { showLesson(0); }},
             {LessonText::tr("Not now")}}});
    }
}

void MainWindow::openFile(const QString& path) {
    const QString absolute = QFileInfo{path}.absoluteFilePath();
    if (io::typeOf(absolute) == io::FileType::Pack) {
        cardPacks_.choose(absolute);
    } else {
        savedGames_.open(absolute);
    }
}

void MainWindow::startGame(io::SharedPack pack, const io::Company& company,
                           const rules::Setup& setup, const std::function<void()>& then) {
    const io::Match match = io::startMatch(std::move(pack), company, setup);
    prepare(match, [this, then](const io::Match& ready) {
        play(ready, GameController::Start::NewGame,
             std::make_shared<storage::GameFile>(preferences_.folders()));
        then();
    });
}

void MainWindow::playPack(const QString& path, const io::SharedPack& pack) {
    draft_.packPath = path;
    const rules::Setup setup = setupOf(draft_, io::randomSeed());
    if (findFault(*pack->rules, setup)) { // such as nobody having sat down yet
        showSetup();
        return;
    }
    preferences_.set(&storage::Settings::lastTable, draft_);
    startGame(pack, draft_.company, setup);
}

void MainWindow::prepare(const io::Match& match,
                         const std::function<void(const io::Match&)>& then) {
    gatherPictures(*this, preferences_.folders(), match.pack,
                   [=, this](const io::SharedPack& pack) {
                       leaveGame([=] { then({pack, match.company, match.game}); });
                       guard_.report(io::pictureWarnings(*pack));
                   });
}

void MainWindow::leaveGame(const std::function<void()>& then) {
    const auto leave = [this, then] {
        if (game_) {
            std::exchange(game_, nullptr)->disconnect(this);
            file_.reset();
            setAside_.reset();
            phones_.leave();
        }
        then();
    };
    guard_.beforeLeaving(file_ ? file_->id() : QString{}, leave);
}

void MainWindow::play(const io::Match& match, GameController::Start start,
                      const std::shared_ptr<storage::GameFile>& file) {
    game_ = std::make_shared<GameController>(
        io::Match{match.pack, words::withSettledNames(match.company), match.game}, start, clock_);
    savedGames_.playing = file_ = file;
    review_.reset();
    connect(game_.get(), &GameController::finished, this, &MainWindow::showResults,
            Qt::QueuedConnection);
    if (file) {
        const auto keep = [this] {
            const io::Match& now = game_->match();
            guard_.autosaver().save(storage::workOf(file_, now));
            if (storage::isFinished(now)) {
                guard_.autosaver().save(storage::workOfResult(preferences_.folders(), now));
            }
        };
        connect(game_.get(), &GameController::matchChanged, this, keep);
        keep();
    }
    showTable(game_);
    phones_.join(game_, file ? file->id() : QString{});
}

void MainWindow::showTitle() {
    const std::optional<storage::KeptGame> last = savedGames_.lastUnfinished();
    showScreen(
        new TitleScreen{preferences_, last ? std::optional{last->match} : std::nullopt, runner()});
}

void MainWindow::showTable(const std::shared_ptr<GameController>& game) {
    playScreen_ = new PlayScreen{game, preferences_, runner()};
    table_ = &playScreen_->table();
    showScreen(playScreen_);
}

void MainWindow::showLesson(int chapter) {
    play::Chapter lesson = play::lessonChapter(chapter);
    const auto game = std::make_shared<GameController>(
        std::move(lesson.match), GameController::Start::NewGame, clock_, std::move(lesson.script));
    showTable(game);
    const auto goOn = [this, chapter] {
        if (chapter + 1 < play::lessonChapters) {
            showLesson(chapter + 1);
            return;
        }
        const auto newGame = [this] {
            showTitle();
            showSetup();
        };
        openSheet(
            new MessageSheet{LessonText::tr("You won!"),
                             builtInPicture("cards/pancakes"),
                             {LessonText::tr("That is the whole game. Point at anything to read "
                                             "about it, and press F1 for the rules at any time.")},
                             {{entryOf(Action::NewGame).label, newGame},
                              {LessonText::tr("Repeat the lesson"), [this] { showLesson(0); }},
                              {entryOf(Action::Title).label, [this] { showTitle(); }}}});
    };
    connect(game.get(), &GameController::finished, playScreen_, goOn, Qt::QueuedConnection);
}

void MainWindow::showSetup() {
    guard_.autosaver().flush();
    const bool keepsUnfinished =
        file_ ? !storage::isFinished(game_->match()) && guard_.autosaver().isSaved(file_->id())
              : savedGames_.lastUnfinished().has_value();
    auto* sheet = new SetupSheet{draft_, keepsUnfinished};
    connect(sheet, &SetupSheet::packsAsked, this, [this] { cardPacks_.browse(draft_.packPath); });
    const auto visit = [this](Sheet* other) {
        other->onDismissed = [this] { showSetup(); };
        openSheet(other);
    };
    connect(sheet, &SetupSheet::ownRulesAsked, this,
            [=, this] { visit(new OwnRulesSheet{draft_}); });
    connect(sheet, &SetupSheet::helpAsked, this, [=, this] { visit(new HelpSheet{draft_}); });
    connect(sheet, &SetupSheet::started, this, [this](const io::SharedPack& pack, bool withPhones) {
        preferences_.set(&storage::Settings::lastTable, draft_);
        startGame(pack, draft_.company, setupOf(draft_, io::randomSeed()), [this, withPhones] {
            if (withPhones) {
                phones_.carryOver();
                phones_.invite();
            }
        });
    });
    openSheet(sheet);
}

void MainWindow::showResults() {
    if (game_ && storage::isFinished(game_->match())) {
        openSheet(new ResultsSheet{game_->match(), setAside_.has_value(), runner()});
    }
}

void MainWindow::showReplay(std::size_t moment, const std::function<void()>& afterwards) {
    auto* replay = new ReplayScreen{game_->match(),
                                    moment,
                                    game_->momentShown(),
                                    clock_,
                                    preferences_,
                                    runner(),
                                    [this, afterwards] {
                                        game_->leaveUnattended();
                                        showTable(game_);
                                        afterwards();
                                    },
                                    [this](std::size_t chosen) { tryOut(chosen); }};
    table_ = &replay->table();
    showScreen(replay);
}

void MainWindow::tryOut(std::size_t moment) {
    const SetAside real = setAside_.value_or(SetAside{game_->match(), review_});
    io::Match match = game_->match();
    match.game = {match.pack->rules, tryOutOf(match.game, moment, io::randomSeed())};
    leaveGame([=, this] {
        setAside_ = real;
        play(match, GameController::Start::SavedGame, nullptr);
        phones_.carryOver();
        notify(ResultsText::tr(
            "Playing on with fresh dice. This try is not saved, and does not count."));
    });
}

void MainWindow::endTryOut() {
    leaveGame([this, real = *setAside_] {
        play(real.match, GameController::Start::SavedGame, nullptr);
        phones_.carryOver();
        review_ = real.review;
    });
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange &&
        event->spontaneous()) { // the window manager's doing
        preferences_.set(&storage::Settings::fullScreen, isFullScreen());
    }
    Window::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        guard_.beforeQuitting([this] {
            mayClose_ = true;
            QTimer::singleShot(0, this, &QWidget::close); // in case it had to ask
        });
    }
    event->setAccepted(mayClose_);
    if (mayClose_) {
        // Only now, as a window's place is not worth a question.
        preferences_.set(&storage::Settings::windowGeometry, saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace nevasca::window
