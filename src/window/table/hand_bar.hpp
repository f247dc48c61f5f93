#pragma once

#include "ui/label.hpp"
#include "window/table/hand_view.hpp"

namespace nevasca::window {

class Cover;

/// The one part of the screen that may hold a secret.
class HandBar : public ui::Panel {
public:
    HandBar(Binder& binder, HandView::Dragging dragging);

    void display(const play::Scene& scene);
    HandView& hand() const { return *hand_; }
    ui::Control& shortcut() const { return *shortcut_; }

protected:
    void arrange() override;

private:
    void paintTurn(QPainter& painter, const QRectF& box) const;

    Binder& binder_;
    Cover* cover_;
    ui::Label* name_;
    ui::Drawing* turn_;
    ui::Label* heading_;
    ui::Label* note_;
    HandView* hand_;
    ui::Button* hide_;
    ui::Button* hint_;
    ui::Button* shortcut_ = add<ui::Button>();
    bool hasAdvice_ = false;
    std::pair<int, int> drawsAndActions_;
};

/// Draws the hand bar's background: a dark band under a line of `colour`.
void drawHandBarGround(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace nevasca::window
