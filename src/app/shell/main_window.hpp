#pragma once

#include "app/play/household.hpp"
#include "app/play/session.hpp"
#include "app/screens/places.hpp"
#include "app/shell/library.hpp"

#include <nevasca/bots/review.hpp>

namespace nevasca::app {

/// Decides which screen or sheet comes next, and holds the game that is being played.
class MainWindow : public Host {
public:
    explicit MainWindow(Household& household);

    void go(Place place);
    /// The title screen, with the lesson on offer the first time.
    void welcome();
    void startGame(io::SharedPack pack, const io::Company& company, const rules::Setup& setup);
    /// Opens a saved game, or takes a card pack to the set-up.
    void openFile(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void applySettings();
    /// Goes on at once, unless the game could not be saved: then it asks first.
    void leaveGame(const std::function<void()>& then);
    void play(std::shared_ptr<Session> session, bool deals);

    void showTitle();
    void showTable(bool deals);
    void showLesson();
    void showSetup();
    void showResults();
    void showReview();
    void showReplay(std::size_t moment, const std::function<void()>& afterwards);
    void recordResult();

    Household& household_;
    Library library_;
    storage::Settings applied_;
    storage::LastTable draft_;
    std::shared_ptr<Session> session_;
    std::optional<bots::Review> review_;
};

} // namespace nevasca::app
