#pragma once

#include "ui/inputs.hpp"
#include "ui/window.hpp"
#include "window/replay/analysis_row.hpp"
#include "window/table/table_view.hpp"

namespace nevasca::window {

/// The table at any moment of a game, up to `last`. Only if the game is over do its hands and
/// its `review` show, and can that moment be given to `tryOut`.
class ReplayScreen : public ui::Layer {
public:
    ReplayScreen(const io::Match& match, std::size_t moment, std::size_t last,
                 std::optional<bots::Review>& review, play::Clock& clock, Preferences& preferences,
                 const RunMenuOption& run, const std::function<void(std::size_t moment)>& tryOut);

    void enter() override { game_.setPaused(false); }
    void leave() override;
    void setCovered(bool covered) override;
    bool shortcutPressed(QKeyCombination key, ui::Press press) override;
    bool escape() override;
    QWidget* firstFocus() override { return playPause_; }

protected:
    void arrange() override;
    void reword() override;

private:
    ui::Button* addControl(const QString& icon, std::function<void()> action);
    void setPlaying(bool playing);
    void stepForwards();
    void display();

    play::GameController game_;
    Preferences& preferences_;
    bool playing_ = false;
    play::Timer autoplay_;
    TableView* table_;
    ui::Drawing* ground_;
    ui::Button* previous_;
    ui::Button* playPause_;
    ui::Button* next_;
    ui::Slider* slider_;
    ui::Button* tryOut_;
    ui::Button* leave_;
    ui::Label* position_;
    ui::Label* note_;
    AnalysisRow* analysis_ = nullptr;
    std::vector<std::pair<ui::Drawing*, ItemGrid*>> hands_;
};

} // namespace nevasca::window
