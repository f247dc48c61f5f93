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
    picked_.reset();
    for (std::size_t index = 0; index < hand.size(); ++index) {
        const play::HandCard& held = hand[index];
        HandCardView& view = *cards_[index];
        view.setVisible(held.copies > 0);
        if (held.copies == 0) {
            continue;
        }
        binder_.bind(view, held.pick);
        view.setMinor(false);
        view.onDrag = [this, card = held.card](QPoint point, bool dropped) {
            dragging_(card, point, dropped);
        };
        if (scene.handBar.picked == held.card) {
            picked_ = index;
        }
        // The picked card's buttons lie over its neighbours, and must not seem to be theirs.
        const bool standsBack = scene.handBar.picked && picked_ != index;
        const bool isUseless = held.pick.refusal &&
                               std::holds_alternative<rules::Refusal>(held.pick.refusal->cause) &&
                               scene.table.phase != rules::Phase::Draw;
        view.display(scene.pack,
                     {.form = play::Item::Form::Card,
                      .card = held.card,
                      .text = standsBack ? QString{} : held.pick.chance,
                      .copies = held.copies,
                      .lit = held.pick.standsOut && !standsBack},
                     picked_ == index ? ItemView::Pose::Picked
                                      : (isUseless || standsBack ? ItemView::Pose::Shaded
                                                                 : ItemView::Pose::Plain));
    }
    rescueRow_->setCount(rescues_, scene.handBar.rescues.size());
    rescueRow_->setHidden(rescues_.empty());
    for (std::size_t index = 0; index < rescues_.size(); ++index) {
        binder_.bindButton(*rescues_[index], scene.handBar.rescues[index]);
    }
    setCount(uses_, picked_ ? hand[*picked_].uses.size() : 0);
    for (std::size_t index = 0; index < uses_.size(); ++index) {
        binder_.bindButton(*uses_[index], hand[*picked_].uses[index]);
        uses_[index]->raise();
    }
    arrange();
}

void HandView::arrange() {
    const double underChoices = isPortrait(this)
                                    ? room().center().x()
                                    : boundsOf(window()).center().x() - boundsOf(this).left();
    const double top = rescues_.empty() ? 0 : 50;
    const int rescues = static_cast<int>(rescues_.size());
    place(rescueRow_,
          around({underChoices, top / 2 + 1},
                 {std::min(2 * (room().width() - underChoices), 200.0 * rescues), top}));
    for (int index = 0; index < rescues; ++index) {
        rescueRow_->place(rescues_[index], column(rescueRow_->room(), index, rescues, 4));
    }
    // Cards grow narrow before they take another row.
    const int count = static_cast<int>(cards_.size());
    int rows = 1;
    while (count * (rows == 1 ? 74 : 62) > rows * room().width() && rows < 3) {
        ++rows;
    }
    const int across = std::max(1, (count + rows - 1) / rows);
    const QSizeF cell{std::min(room().width() / across, room().height() * 0.64),
                      (room().height() - top) / rows};
    // Under the choices, if the hand leaves room for that.
    const double half = cell.width() * across / 2;
    const double middle = std::max(half, std::min(underChoices, room().width() - half));
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const QRectF box{
            {middle + cell.width() * (index % across - across / 2.0), top + cell.height() * row},
            cell};
        place(cards_[index], box);
        if (picked_ == static_cast<std::size_t>(index)) {
            arrangeUses(box);
        }
    }
}

void HandView::arrangeUses(const QRectF& card) {
    const int count = static_cast<int>(uses_.size());
    const int rows = std::clamp(count, 1, 3);
    const int columns = (count + rows - 1) / rows;
    const double space = std::max(card.left(), room().right() - card.right());
    const QSizeF cell{std::min(214.0, space / std::max(1, columns)),
                      std::min(66.0, room().height() / rows)};
    const bool fitsRight = card.right() + columns * cell.width() <= room().right() + 0.5;
    const QPointF corner{fitsRight ? card.right() : card.left() - columns * cell.width(),
                         std::clamp(card.center().y() - rows * cell.height() / 2, 0.0,
                                    std::max(0.0, room().height() - rows * cell.height()))};
    for (int index = 0; index < count; ++index) {
        const int across = index / rows;
        place(uses_[index],
              inset({corner + QPointF{across * cell.width(), index % rows * cell.height()}, cell},
                    1.5));
    }
}

} // namespace nevasca::window
