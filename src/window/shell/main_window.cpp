#include "window/shell/main_window.hpp"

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

MainWindow::MainWindow(Preferences& preferences, play::Clock& clock)
    : preferences_(preferences), clock_(clock), savedGames_(*this, preferences),
      cardPacks_(*this, preferences.folders()), workshop_(*this, preferences.folders()),
      draft_(preferences.get().lastTable) {
    setWindowTitle("Nevasca");
    setAcceptDrops(true);
    if (!restoreGeometry(preferences.get().windowGeometry)) {
        resize(size().boundedTo(screen()->availableSize() - QSize{0, 40})); // room for a title bar
    }
    applied_.fullScreen = isFullScreen();
    connect(&preferences, &Preferences::changed, this, &MainWindow::applySettings);
    connect(&preferences, &Preferences::failed, this, [this](const QString& why) { notify(why); });
    connect(&savedGames_, &SavedGames::opened, this,
            [this](const io::Match& match, const std::shared_ptr<storage::Autosave>& autosave) {
                prepare(match, [=, this](const io::Match& ready) {
                    play(ready, GameController::Start::SavedGame, autosave);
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
    savedGames_.report(preferences.openingProblems());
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
    case Scoreboard: openSheet(new ScoreboardSheet{preferences_.folders()}); break;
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
    case UsePhones: phones_->invite(); break;
    case Rematch:
        startGame(game_->match().pack, game_->match().company,
                  rematchOf(game_->match().game, io::randomSeed()),
                  [this] { phones_->carryOver(); });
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
    CardPacks::looksLikePack(absolute) ? cardPacks_.open(absolute) : savedGames_.open(absolute);
}

void MainWindow::startGame(io::SharedPack pack, const io::Company& company,
                           const rules::Setup& setup, const std::function<void()>& then) {
    const io::Match match = io::startMatch(std::move(pack), company, setup);
    prepare(match, [this, then](const io::Match& ready) {
        play(ready, GameController::Start::NewGame,
             std::make_shared<storage::Autosave>(preferences_.folders()));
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
                       savedGames_.report(io::pictureWarnings(*pack));
                   });
}

void MainWindow::leaveGame(const std::function<void()>& then) {
    const auto leave = [this, then] {
        if (game_) {
            std::exchange(game_, nullptr)->disconnect(this);
            autosave_.reset();
            setAside_.reset();
            phones_->leave();
        }
        then();
    };
    if (!autosave_ || autosave_->flush() || storage::isFinished(game_->match())) {
        leave();
        return;
    }
    openSheet(new MessageSheet{
        FilesText::tr("This game is not saved"),
        builtInPicture("weather/alone_in_the_snow"),
        {FilesText::tr(
            "It could not be saved automatically. Save it somewhere else, or it will be lost.")},
        {{entryOf(Action::SaveAs).label,
          [this, leave] { savedGames_.askToSave(game_->match(), leave); }},
         {FilesText::tr("Leave anyway"), leave}}});
}

void MainWindow::play(const io::Match& match, GameController::Start start,
                      const std::shared_ptr<storage::Autosave>& autosave) {
    game_ = std::make_shared<GameController>(
        io::Match{match.pack, words::withSettledNames(match.company), match.game}, start, clock_);
    savedGames_.playing = autosave_ = autosave;
    review_.reset();
    connect(game_.get(), &GameController::finished, this, &MainWindow::showResults,
            Qt::QueuedConnection);
    if (autosave) {
        connect(
            autosave.get(), &storage::Autosave::failed, game_.get(), [this](const QString& why) {
                notify(
                    FilesText::tr("The game could not be saved, but you can play on. %1").arg(why),
                    true);
            });
        connect(autosave.get(), &storage::Autosave::recovered, game_.get(),
                [this] { notify(FilesText::tr("The game is being saved again.")); });
        const auto keep = [this] {
            autosave_->save(game_->match());
            try {
                if (storage::isFinished(game_->match())) {
                    savedGames_.report(
                        storage::recordResult(preferences_.folders(), game_->match()));
                }
            } catch (const io::Error& error) {
                notify(FilesText::tr("The scoreboard could not be saved. %1").arg(error.text()));
            }
        };
        connect(game_.get(), &GameController::matchChanged, this, keep);
        autosave->save(game_->match());
    }
    showTable(game_);
    phones_->join(game_, autosave ? autosave->id() : QString{});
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
    auto* sheet = new SetupSheet{draft_, game_ ? !storage::isFinished(game_->match())
                                               : savedGames_.lastUnfinished().has_value()};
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
                phones_->carryOver();
                phones_->invite();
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
        phones_->carryOver();
        notify(ResultsText::tr(
            "Playing on with fresh dice. This try is not saved, and does not count."));
    });
}

void MainWindow::endTryOut() {
    leaveGame([this, real = *setAside_] {
        play(real.match, GameController::Start::SavedGame, nullptr);
        phones_->carryOver();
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
    preferences_.set(&storage::Settings::windowGeometry, saveGeometry());
    if (game_) {
        leaveGame([this] { QTimer::singleShot(0, this, &QWidget::close); });
    }
    event->setAccepted(!game_);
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
