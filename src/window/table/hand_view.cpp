#include "window/table/hand_view.hpp"

#include "ui/shapes.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace nevasca::window {

using namespace ui;

class HandCardView : public ItemView {
public:
    std::function<void(QPoint, bool)> onDrag;

    bool cancelDrag() { return std::exchange(isDragged_, false); }

protected:
    bool event(QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonPress || type == QEvent::MouseMove ||
            type == QEvent::MouseButtonRelease) {
            const QPoint point = static_cast<QMouseEvent*>(event)->scenePosition().toPoint();
            if (type == QEvent::MouseButtonPress) {
                pressedAt_ = point;
            }
            if (isDown() &&
                (point - pressedAt_).manhattanLength() > 2 * QApplication::startDragDistance()) {
                cancelPress();
                isDragged_ = true;
            }
            if (isDragged_) {
                isDragged_ = type != QEvent::MouseButtonRelease;
                std::function{onDrag}(point, !isDragged_); // a copy, because a drop replaces it
                return true;
            }
        }
        return ItemView::event(event);
    }

private:
    QPoint pressedAt_;
    bool isDragged_ = false;
};

bool HandView::cancelDrag() { return std::ranges::any_of(cards_, &HandCardView::cancelDrag); }

void HandView::display(const play::Scene& scene) {
    const std::vector<play::HandCard> hand =
        scene.handBar.hand.value_or(std::vector<play::HandCard>{});
    setVisible(scene.handBar.hand.has_value());
    setCount(cards_, hand.size());
    for (std::size_t index = 0; index < hand.size(); ++index) {
        const play::HandCard& held = hand[index];
        HandCardView& view = *cards_[index];
        binder_.bind(view, held.pick);
        view.setMinor(false);
        view.onDrag = [this, card = held.card](QPoint point, bool dropped) {
            dragging_(card, point, dropped);
        };
        const auto isLit = [this](const play::Offer& offer) {
            return binder_.isLit(offer.gesture);
        };
        const bool isPicked = scene.handBar.picked == held.card;
        const bool standsBack = held.isUseless || (scene.handBar.picked && !isPicked);
        using enum ItemView::Pose;
        view.display(
            scene.pack,
            {.form = play::Item::Form::Card,
             .card = held.card,
             .text = held.pick.chance,
             .copies = held.copies,
             .lit = !isPicked && (isLit(held.pick) || std::ranges::any_of(held.uses, isLit)),
             .isNew = held.isNew},
            isPicked ? Picked : (standsBack ? Shaded : Plain));
    }
    arrange();
}

void HandView::arrange() {
    // Cards grow narrow before they take another row, unless there is height for two.
    const int count = static_cast<int>(cards_.size());
    const double narrowest = room().height() > 250 ? 100 : 72;
    int rows = count * narrowest > room().width() ? 2 : 1;
    if (count * 62 > rows * room().width()) {
        ++rows;
    }
    const int across = std::max(1, (count + rows - 1) / rows);
    const double height = std::min(room().height() / rows, 200.0);
    const QSizeF cell{std::min(room().width() / across, height * (rows == 1 ? 0.68 : 0.82)),
                      height};
    const QRectF block = around(room().center(), {cell.width() * across, height * rows});
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        place(cards_[index],
              {block.topLeft() + QPointF{cell.width() * (index % across), height * row}, cell});
    }
}

} // namespace nevasca::window
