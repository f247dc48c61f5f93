#pragma once

#include "ui/label.hpp"
#include "window/table/backs_view.hpp"
#include "window/table/hand_view.hpp"

namespace nevasca::window {

/// The one part of the screen that may hold a secret. While the hand is closed it is a sliver, with
/// the cards that are played face down. Open, it has a panel beside the cards for a picked card's
/// uses, a hint, or the cards that are set aside.
class HandBar : public ui::Panel {
public:
    HandBar(Binder& binder, HandView::Dragging dragging);

    double heightFor(const play::HandBarScene& handBar) const;
    void display(const play::Scene& scene);

    HandView& hand() const { return *hand_; }
    ui::Control& shortcut() const { return *shortcut_; }
    /// Whether a card that is dropped at this point of the window is set aside.
    bool setsAsideAt(QPoint point) const;
    QWidget& tray() const { return *tray_; }

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void displayPanel(const play::HandBarScene& handBar);
    void paintLamps(QPainter& painter) const;
    void arrangeClosed();
    void arrangeOpen();

    Binder& binder_;
    ui::Label* name_;
    ui::Drawing* lamps_;
    ui::Label* warning_;
    HandView* hand_;
    ui::Drawing* tray_;
    ui::Label* trayNote_;
    BacksView* backs_;
    ui::Label* heading_;
    ui::Label* note_;
    std::vector<ui::Button*> uses_;
    ui::Button* takeBack_ = add<ui::Button>();
    ui::Button* show_ = add<ui::Button>();
    ui::Button* hide_ = add<ui::Button>();
    ui::Button* hint_ = add<ui::Button>();
    ui::Button* shortcut_ = add<ui::Button>();

    rules::Seat owner_ = 0;
    bool isOpen_ = false;
    bool isDrawing_ = false;
    int lampsLit_ = 0;
};

/// Draws the hand bar's background: a dark band under a line of `colour`.
void drawHandBarGround(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace nevasca::window
