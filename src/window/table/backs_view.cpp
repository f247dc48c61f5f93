#include "window/table/backs_view.hpp"

#include "art/cards.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"

#include <QPainter>

namespace nevasca::window {

using namespace ui;

class BackView : public Control {
public:
    void display(const play::Offer& offer, bool lit) {
        change(call_, std::get<play::Call>(offer.gesture));
        change(label_, offer.label);
        change(detail_, offer.detail);
        change(lit_, lit);
        setAccessibleName(detail_.isEmpty() ? label_ : label_ + ", " + detail_);
    }

    double length() const { return isAside() ? 56 : 204 * textGrowth(); }
    QRectF blankPart(const QRectF& /*box*/) const override { return {12, 8, 32, 32}; }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        const QColor fill = lit_ ? colour::amber : (usable() ? colour::slate : colour::panel);
        fillBox(painter, box, 10, fill.lighter(invites() ? 115 : 100));
        painter.setOpacity(usable() ? 1 : 0.7);
        QRectF back{6, 3, 42, box.height() - 6};
        const int cards = call_.purpose == play::Call::Store ? rules::cardsToStore : 1;
        for (int card = 0; card < cards; ++card) {
            back.moveLeft(7 + 6 * card);
            art::drawBack(painter, back,
                          art::backOf(isAside() ? rules::Deck::Cabin : rules::Deck::Food));
        }
        if (isAside()) {
            drawTag(painter, back.adjusted(0, back.height() - 20, 0, -1),
                    QString::number(call_.which + 1), colour::ink, colour::cream);
            return;
        }
        const QRectF words{QPointF{back.right() + 4, 3}, box.bottomRight() - QPointF{4, 3}};
        const double middle = detail_.isEmpty() ? 0 : words.height() / 2;
        drawText(painter, words.adjusted(0, 0, 0, -middle), label_,
                 style::strong.in(lit_ ? colour::ink : colour::cream));
        drawText(painter, words.adjusted(0, middle, 0, 0), detail_,
                 style::caption.in(lit_ ? colour::ink : colour::ice));
    }

private:
    bool isAside() const { return call_.purpose == play::Call::Aside; }

    play::Call call_;
    QString label_;
    QString detail_;
    bool lit_ = false;
};

void BacksView::display(const std::vector<play::Offer>& backs) {
    setCount(backs_, backs.size());
    for (std::size_t index = 0; index < backs.size(); ++index) {
        backs_[index]->display(backs[index], binder_.isLit(backs[index].gesture));
        binder_.bind(*backs_[index], backs[index]);
    }
    arrange();
}

void BacksView::arrange() {
    constexpr double gap = 4;
    double length = 0;
    for (const BackView* back : backs_) {
        length += back->length() + gap;
    }
    const double zoom = std::min(1.0, room().width() / std::max(length, 1.0));
    const double height = 60 * zoom;
    QPointF corner = room().center() - QPointF{length * zoom, height} / 2;
    for (BackView* back : backs_) {
        place(back, {corner, QSizeF{back->length() * zoom, height}}, zoom);
        corner.rx() += (back->length() + gap) * zoom;
    }
}

} // namespace nevasca::window
