#pragma once

#include "window/files/card_packs.hpp"
#include "window/files/saved_games.hpp"
#include "window/phones/table_phones.hpp"
#include "window/review/review_sheet.hpp"
#include "window/table/play_screen.hpp"
#include "window/workshop/workshop.hpp"

#include <nevasca/bots/review.hpp>

namespace nevasca::window {

/// Decides which screen or sheet comes next, and holds the game that is being played.
class MainWindow : public ui::Window {
public:
    MainWindow(Preferences& preferences, storage::Autosaver& autosaver, play::Clock& clock);
    ~MainWindow() override { clear(); }

    void run(Action action);
    /// The title screen, with the lesson on offer the first time.
    void welcome();
    /// `then` is called once the game is at the table.
    void startGame(
        io::SharedPack pack, const io::Company& company, const rules::Setup& setup,
        const std::function<void()>& then = [] {});
    /// Opens a saved game, or takes a card pack to the set-up.
    void openFile(const QString& path);
    bool shortcutPressed(QKeyCombination key, ui::Press press) override;

    /// Null unless a game or a lesson is on the screen.
    PlayScreen* playScreen() const {
        return screenLayer() == playScreen_ ? playScreen_.data() : nullptr;
    }
    SavedGames& savedGames() { return savedGames_; }
    TablePhones& phones() { return phones_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    RunAction runner() {
        return [this](Action action) { run(action); };
    }
    void applySettings();
    /// Goes on at once, unless the game could not be saved: then it asks first.
    void leaveGame(const std::function<void()>& then);
    void play(const io::Match& match, play::GameController::Start start,
              const std::shared_ptr<storage::GameFile>& file);
    /// Gathers the match's pictures, and leaves the game at the table.
    void prepare(const io::Match& match, const std::function<void(const io::Match&)>& then);
    /// At the last table, or by way of the set-up.
    void playPack(const QString& path, const io::SharedPack& pack);

    void showTitle();
    void showTable(const std::shared_ptr<play::GameController>& game);
    void showLesson(int chapter);
    void showSetup();
    void showResults();
    void showReview(ReviewSheet::Page page);
    void showReplay(std::size_t moment, const std::function<void()>& afterwards);

    /// Plays on from a moment of the finished game, and keeps nothing of it.
    void tryOut(std::size_t moment);
    void endTryOut();

    /// The finished game that a try-out began from.
    struct SetAside {
        io::Match match;
        std::optional<bots::Review> review;
    };

    Preferences& preferences_;
    play::Clock& clock_;
    SaveGuard guard_;
    SavedGames savedGames_;
    CardPacks cardPacks_;
    Workshop workshop_;
    TablePhones phones_{*this, preferences_.folders(), clock_};
    storage::Settings applied_;
    storage::LastTable draft_;
    std::shared_ptr<play::GameController> game_; // never a lesson's
    std::shared_ptr<storage::GameFile> file_;
    std::optional<bots::Review> review_;
    std::optional<SetAside> setAside_;
    bool mayClose_ = false;
    QPointer<PlayScreen> playScreen_;
    QPointer<TableView> table_;
};

} // namespace nevasca::window
