#pragma once

#include "ui/window.hpp"
#include "window/table/hand_bar.hpp"
#include "window/table/owl_band.hpp"
#include "window/table/table_view.hpp"

namespace nevasca::window {

/// The table, with the hand bar below it and, in a lesson or an exercise, the owl above. The game
/// runs while it is in the window and nothing covers it.
class PlayScreen : public ui::Layer {
public:
    PlayScreen(std::shared_ptr<play::GameController> game, Preferences& preferences,
               play::Clock& clock, const RunMenuOption& run);

    play::GameController& game() const { return *game_; }
    TableView& table() const { return *table_; }

    void enter() override;
    void leave() override;
    void setCovered(bool covered) override { game_->setPaused(covered); }
    bool shortcutPressed(QKeyCombination key, ui::Press press) override;
    void rightClick(ui::Press press) override;
    bool escape() override;
    void idleClick() override { game_->act(play::Request::Skip); }
    QWidget* firstFocus() override;

protected:
    void arrange() override;
    void reword() override;
    void mousePressEvent(QMouseEvent* /*event*/) override { game_->act(play::Request::PutBack); }

private:
    void display();
    void placeBands(const play::Scene& scene);
    void setHeld(const ui::Held& held);
    bool cancelDrag();
    /// What a lesson or a hint would have the player touch; null if neither does.
    const ui::Control* nextToTouch() const;
    void pointTheWay();
    void drag(rules::CardId card, QPoint point, bool dropped);
    std::optional<play::Gesture> meaningOf(MenuOption option) const;

    std::shared_ptr<play::GameController> game_;
    TableView* table_;
    HandBar* handBar_;
    OwlBand* owlBand_;
    play::Timer keySilence_;
    bool heldSeveralKeys_ = false;
};

} // namespace nevasca::window
