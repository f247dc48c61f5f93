#include "app/shell/main_window.hpp"

#include "app/ending/results_sheet.hpp"
#include "app/ending/review_sheet.hpp"
#include "app/learn/lesson_screen.hpp"
#include "app/learn/rulebook_sheet.hpp"
#include "app/look/art.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/sheets/messages.hpp"
#include "app/sheets/scoreboard_sheet.hpp"
#include "app/sheets/settings_sheet.hpp"
#include "app/sheets/setup_sheet.hpp"
#include "app/sheets/table_sheets.hpp"
#include "io/tr.hpp"

#include <QCloseEvent>
#include <QMimeData>

namespace nevasca::app {

MainWindow::MainWindow(Household& household)
    : household_(household), library_(*this, household), draft_(household.settings().lastTable) {
    setWindowTitle("Nevasca");
    setAcceptDrops(true);
    connect(&household, &Household::changed, this, &MainWindow::applySettings);
    connect(&household, &Household::failed, this, [this](const QString& why) { notify(why); });
    connect(&library_, &Library::gameOpened, this, [this](const std::shared_ptr<Session>& opened) {
        opened->privacy().awaitPlayer();
        leaveGame([this, opened] { play(opened, false); });
    });
    connect(&library_, &Library::packChosen, this, [this](const QString& path) {
        draft_.packPath = path;
        showSetup();
    });
    connect(&library_, &Library::gameDeleted, this, [this] {
        if (!session_) {
            showTitle();
        }
        go(Place::SavedGames);
    });
    applySettings();
    library_.report(household.openingProblems());
}

void MainWindow::applySettings() {
    const storage::Settings before = std::exchange(applied_, household_.settings());
    setLargerText(applied_.largerText);
    if (applied_.largerText != before.largerText) {
        restyle();
    }
    if (applied_.fullScreen != before.fullScreen) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, applied_.fullScreen));
    }
}

void MainWindow::go(Place place) {
    switch (place) {
    case Place::Continue: library_.resumeLatest(); break;
    case Place::NewGame: showSetup(); break;
    case Place::Lesson: leaveGame([this] { showLesson(); }); break;
    case Place::SavedGames: library_.browseGames(); break;
    case Place::SaveAs: library_.saveAs(session_->match()); break;
    case Place::Players:
        openSheet(new PlayersSheet{session_->match().company, [this](const io::Company& company) {
                                       session_->setCompany(company);
                                   }});
        break;
    case Place::Replay: showReplay(0, [] {}); break;
    case Place::Rules:
        openSheet(new RulebookSheet{session_ ? session_->match().pack : io::basePack()});
        break;
    case Place::Scoreboard: openSheet(new ScoreboardSheet{household_.folders()}); break;
    case Place::Settings: openSheet(new SettingsSheet{household_}); break;
    case Place::Title: leaveGame([this] { showTitle(); }); break;
    case Place::Quit: close(); break;
    }
}

void MainWindow::welcome() {
    showTitle();
    if (!household_.settings().lessonOffered) {
        household_.update([](storage::Settings& settings) { settings.lessonOffered = true; });
        openSheet(new QuestionSheet{
            Tr::tr("Welcome to Nevasca"),
            artFile("cards/owl"),
            Tr::tr("New to the game? A guided match teaches it in about five minutes."),
            {{Tr::tr("Teach me"), [this] { showLesson(); }}, {Tr::tr("Not now")}}});
    }
}

void MainWindow::openFile(const QString& path) { library_.open(path); }

void MainWindow::startGame(io::SharedPack pack, const io::Company& company,
                           const rules::Setup& setup) {
    const io::Match match = io::startMatch(std::move(pack), withSettledNames(company), setup);
    leaveGame([this, match] {
        auto autosave = std::make_unique<storage::Autosave>(household_.folders());
        play(std::make_shared<Session>(match, std::move(autosave)), true);
    });
}

void MainWindow::leaveGame(const std::function<void()>& then) {
    const auto leave = [this, then] {
        if (session_) {
            std::exchange(session_, nullptr)->close();
        }
        then();
    };
    if (!session_ || session_->autosave() == nullptr || session_->autosave()->flush() ||
        session_->isOver()) {
        leave();
        return;
    }
    openSheet(new QuestionSheet{
        Tr::tr("This game is not saved"),
        artFile("weather/alone_in_the_snow"),
        Tr::tr("It could not be saved automatically. Save it somewhere else, or it will be lost."),
        {{nameOf(Place::SaveAs), [this, leave] { library_.saveAs(session_->match(), leave); }},
         {Tr::tr("Leave anyway"), leave}}});
}

void MainWindow::play(std::shared_ptr<Session> session, bool deals) {
    session_ = std::move(session);
    review_.reset();
    if (const storage::Autosave* autosave = session_->autosave()) {
        connect(autosave, &storage::Autosave::failed, this, [this](const QString& why) {
            notify(Tr::tr("The game could not be saved, but you can play on. %1").arg(why), true);
        });
        connect(autosave, &storage::Autosave::recovered, this,
                [this] { notify(Tr::tr("The game is being saved again.")); });
    }
    showTable(deals);
    if (session_->isOver()) {
        showResults();
    }
}

void MainWindow::showTitle() {
    setScreenLayer(new TitleScreen{household_, library_.latestUnfinished(),
                                   [this](Place place) { go(place); }});
}

void MainWindow::showTable(bool deals) {
    auto* screen = new PlayScreen{household_, session_};
    connect(screen, &PlayScreen::rulesAsked, this, [this] { go(Place::Rules); });
    connect(screen, &PlayScreen::menuAsked, this, [this] {
        using enum Place;
        openSheet(new MenuSheet{{Settings, Players, SaveAs, SavedGames, Replay, Scoreboard, NewGame,
                                 Lesson, Title, Quit},
                                [this](Place place) { go(place); }});
    });
    connect(screen, &PlayScreen::gameEnded, this, &MainWindow::recordResult);
    connect(screen, &PlayScreen::resultsAsked, this, &MainWindow::showResults);
    setScreenLayer(screen);
    screen->begin(deals);
}

void MainWindow::showLesson() {
    auto* screen = new LessonScreen{household_};
    connect(screen, &LessonScreen::left, this, &MainWindow::showTitle);
    connect(screen, &PlayScreen::rulesAsked, this, [this] { go(Place::Rules); });
    connect(screen, &PlayScreen::menuAsked, this, [this] {
        using enum Place;
        openSheet(
            new MenuSheet{{Settings, Lesson, Title, Quit}, [this](Place place) { go(place); }});
    });
    connect(screen, &PlayScreen::resultsAsked, this, [this] {
        const auto newGame = [this] {
            showTitle();
            showSetup();
        };
        openSheet(new QuestionSheet{
            Tr::tr("You won!"),
            artFile("cards/pancakes"),
            Tr::tr("That is the whole game. Animals in your cabin add to attack or defence, and F1 "
                   "opens the rules at any time."),
            {{nameOf(Place::NewGame), newGame},
             {Tr::tr("Repeat the lesson"), [this] { showLesson(); }},
             {nameOf(Place::Title), [this] { showTitle(); }}}});
    });
    setScreenLayer(screen);
    screen->begin(true);
}

void MainWindow::showSetup() {
    const bool keepsUnfinished =
        session_ ? !session_->isOver() : library_.latestUnfinished().has_value();
    auto* sheet = new SetupSheet{draft_, keepsUnfinished};
    connect(sheet, &SetupSheet::packsAsked, this,
            [this] { library_.browsePacks(draft_.packPath); });
    connect(sheet, &SetupSheet::started, this, [this](const io::SharedPack& pack) {
        household_.update([&](storage::Settings& settings) { settings.lastTable = draft_; });
        startGame(pack, draft_.company, setupOf(draft_, io::randomSeed()));
    });
    openSheet(sheet);
}

void MainWindow::showResults() {
    if (!session_ || !session_->isOver()) {
        return;
    }
    auto* sheet = new ResultsSheet{session_->match()};
    connect(sheet, &ResultsSheet::rematchAsked, this, [this] {
        const io::Match& last = session_->match();
        startGame(last.pack, last.company, rematchOf(last.game, io::randomSeed()));
    });
    connect(sheet, &ResultsSheet::reviewAsked, this, &MainWindow::showReview);
    connect(sheet, &ResultsSheet::replayAsked, this,
            [this] { showReplay(0, [this] { showResults(); }); });
    connect(sheet, &ResultsSheet::titleAsked, this, [this] { go(Place::Title); });
    openSheet(sheet);
}

void MainWindow::showReview() {
    auto* sheet = new ReviewSheet{session_->match(), review_};
    connect(sheet, &ReviewSheet::reviewed, this,
            [this](const bots::Review& review) { review_ = review; });
    connect(sheet, &ReviewSheet::momentChosen, this,
            [this](std::size_t moment) { showReplay(moment, [this] { showReview(); }); });
    openSheet(sheet);
}

void MainWindow::showReplay(std::size_t moment, const std::function<void()>& afterwards) {
    auto* screen = new ReplayScreen{household_, session_->match(), moment};
    connect(screen, &ReplayScreen::left, this, [this, afterwards] {
        session_->privacy().awaitPlayer();
        showTable(false);
        afterwards();
    });
    setScreenLayer(screen);
}

void MainWindow::recordResult() {
    try {
        library_.report(storage::recordResult(household_.folders(), session_->match()));
    } catch (const io::Error& error) {
        notify(Tr::tr("The scoreboard could not be saved. %1").arg(error.text()));
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const auto toggle = [this](bool storage::Settings::* field) {
        const bool on = !(household_.settings().*field);
        household_.update([=](storage::Settings& settings) { settings.*field = on; });
    };
    if (event->key() == Qt::Key_F1) {
        go(Place::Rules);
    } else if (event->key() == Qt::Key_F11) {
        toggle(&storage::Settings::fullScreen);
    } else if (event->keyCombination() == QKeyCombination{Qt::Key_M}) {
        toggle(&storage::Settings::muted);
        notify(household_.settings().muted ? Tr::tr("Sound off") : Tr::tr("Sound on"));
    } else if (event->matches(QKeySequence::Save) && session_) {
        go(Place::SaveAs);
    } else if (event->matches(QKeySequence::Open)) {
        go(Place::SavedGames);
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Q)) {
        go(Place::Quit);
    } else {
        Host::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (session_) {
        leaveGame([this] { QTimer::singleShot(0, this, &QWidget::close); });
    }
    event->setAccepted(!session_);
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

} // namespace nevasca::app
