#pragma once

#include "ui/press_filter.hpp"
#include "window/settings/preferences.hpp"
#include "window/table/animation_layer.hpp"
#include "window/table/board.hpp"
#include "window/table/top_bar.hpp"

namespace nevasca::window {

/// The public table, as a game, a lesson and a replay all show it. It acts out what the controller
/// says has moved, and decides nothing.
class TableView : public ui::Panel {
public:
    TableView(play::GameController& game, Preferences& preferences,
              const std::vector<MenuOption>& buttons, const RunMenuOption& run);

    /// Leaves bands free for its screen's own widgets: one under the bar, one along the bottom.
    void reserve(double above, double below);
    QRectF bandAbove() const { return {0, topBar_->thickness(), room().width(), above_}; }
    QRectF bandBelow() const { return {0, room().bottom() - below_, room().width(), below_}; }
    /// `hand` is where the cards of the hand bar's owner fly to and from.
    void display(const play::Scene& scene, const QRectF& hand = {});
    /// Shows a card under the pointer. While it is a secret, only a blank back leaves the hand bar.
    void drag(rules::CardId card, QPoint point);
    void openLog();

    const play::Scene& scene() const { return scene_; }
    Binder& binder() { return binder_; }
    Board& board() const { return *board_; }
    /// Its screen puts this above all else.
    AnimationLayer& animations() const { return *animations_; }

protected:
    void arrange() override;

private:
    void perform(const play::Motion& motion);
    void showProgress(double progress);
    QRectF boundsOfSpot(const play::Spot& spot) const;
    QPixmap pictureOf(const play::Flight& flight) const;

    play::GameController& game_;
    Preferences& preferences_;
    Binder binder_;
    ui::Backdrop* backdrop_;
    Board* board_;
    TopBar* topBar_;
    AnimationLayer* animations_;
    play::Scene scene_;
    QRectF hand_;
    double above_ = 0;
    double below_ = 0;
    bool shudders_ = false;
    QVariantAnimation beat_;
};

} // namespace nevasca::window
