#pragma once

#include "window/session/new_games.hpp"
#include "window/workshop/workshop.hpp"

namespace nevasca::window {

/// The size of a window that has none remembered: most of the screen, to be seen from a second
/// chair.
QSize firstSizeOn(QSize screen);

/// Routes each key, menu entry and dropped file to the part that deals with it.
class MainWindow : public ui::Window {
public:
    MainWindow(Preferences& preferences, storage::Autosaver& autosaver, play::Clock& clock);
    ~MainWindow() override { clear(); }

    void run(MenuOption option);
    /// The title screen, with the lesson on offer the first time.
    void welcome();
    /// Opens a saved game, or takes a card pack to the set-up.
    void openFile(const QString& path);
    bool shortcutPressed(QKeyCombination key, ui::Press press) override;

    Sessions& sessions() { return sessions_; }
    SavedGames& savedGames() { return savedGames_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void applySettings();
    void showTitle();

    Preferences& preferences_;
    RunMenuOption run_ = std::bind_front(&MainWindow::run, this);
    SaveGuard guard_;
    Sessions sessions_;
    SavedGames savedGames_;
    NewGames newGames_;
    Workshop workshop_;
    bool hasLargerText_ = false;
    bool mayClose_ = false;
};

} // namespace nevasca::window
