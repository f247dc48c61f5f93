#include "window/table/hand_bar.hpp"

#include "art/cards.hpp"
#include "ui/focus.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/tooltip.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;

void drawHandBarGround(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.fillRect(box, colour::night);
    painter.fillRect(QRectF{0, 0, box.width(), 5}, colour);
}

/// The hand bar's background. While the hand is hidden all of it is one button, so the player need
/// not aim.
class Cover : public Control {
public:
    void display(const play::Scene& scene) {
        const play::HandBarScene& handBar = scene.handBar;
        const bool isReady =
            handBar.coverOffer && (!scene.isHandingOver || scene.state == play::State::Throwing);
        change(look_, Look{handBar.owner, handBar.cover.heading, handBar.cover.text,
                           handBar.coverOffer ? handBar.coverOffer->label : "",
                           handBar.coverOffer ? handBar.coverOffer->icon : "", isReady,
                           scene.table.backs[handBar.owner]});
        isForHolding =
            handBar.holdToLook && handBar.coverOffer && scene.state != play::State::Throwing;
        setAccessibleName(handBar.hand ? handBar.name
                                       : (look_.heading + u'\n' + look_.label).trimmed());
        setFocusPolicy(handBar.hand ? Qt::NoFocus : Qt::StrongFocus);
    }
    void setMiddle(const QRectF& middle) { change(middle_, middle); }
    QRectF blankPart(const QRectF& /*box*/) const override {
        return around({button().left() + 30, button().center().y()}, {32, 32});
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        drawHandBarGround(painter, box, art::colourOf(look_.seat).lighter(130));
        if (look_.heading.isEmpty()) {
            return;
        }
        const bool hasButton = !look_.label.isEmpty();
        const double top = middle_.center().y() - (hasButton ? 78 : 34);
        const bool hasBacks = middle_.width() > 780;
        const double aside = hasBacks && !hasButton ? 176 : 0; // the words are level with the backs
        const QRectF line =
            QRectF{middle_.left(), top, middle_.width(), 44}.adjusted(aside, 0, -aside, 0);
        drawText(painter, line, look_.heading, style::title.orShortened());
        drawText(painter, line.translated(0, hasButton ? 112 : 46), look_.text,
                 style::body.in(colour::shade));
        if (hasButton) {
            const QColor ink = look_.isReady ? colour::ink : colour::shade;
            fillBox(painter, button(), 14,
                    look_.isReady ? colour::amber.lighter(invites() ? 110 : 100) : colour::slate);
            drawIcon(painter, blankPart(box), look_.icon, ink);
            drawText(painter, button().adjusted(52, 0, -24, 0), look_.label, style::loud.in(ink));
        }
        if (hasBacks) {
            paintBacks(painter);
        }
    }

private:
    struct Look {
        rules::Seat seat = 0;
        QString heading;
        QString text;
        QString label;
        QString icon;
        bool isReady = false;
        rules::PerDeck<std::uint16_t> backs;

        bool operator==(const Look&) const = default;
    };

    QRectF button() const { return around(middle_.center() + QPointF{0, 2}, {320, 58}); }

    void paintBacks(QPainter& painter) const {
        const int count = look_.backs.values[0] + look_.backs.values[1] + look_.backs.values[2];
        QRectF back{middle_.left() - 10, middle_.center().y() - 34, 52, 72};
        for (const rules::Deck deck : rules::allDecks) {
            for (int card = 0; card < look_.backs[deck]; ++card) {
                art::drawBack(painter, back, art::backOf(deck));
                back.translate(std::min(22.0, 130.0 / count), 0);
            }
        }
    }

    Look look_;
    QRectF middle_;
};

HandBar::HandBar(Binder& binder, HandView::Dragging dragging)
    : binder_(binder), cover_(add<Cover>()),
      name_(add<Label>(style::title.in(colour::amber).aligned(toLeft).orShortened())),
      turn_(
          add<Drawing>([this](QPainter& painter, const QRectF& box) { paintTurn(painter, box); })),
      heading_(add<Label>(style::strong.in(colour::amber).aligned(toLeft).orShortened())),
      note_(add<Label>(style::note.in(colour::ice).aligned(toTopLeft).orShortened())),
      hand_(add<HandView>(binder, std::move(dragging))), hide_(add<Button>()),
      hint_(add<Button>()) {
    Tooltip::confineTo(*this);
    fenceFocus(*this);
    shortcut_->setObjectName("shortcut");
    cover_->setAttribute(Qt::WA_OpaquePaintEvent);
    for (Label* label : {name_, heading_, note_}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
}

void HandBar::display(const play::Scene& scene) {
    const play::HandBarScene& handBar = scene.handBar;
    cover_->display(scene);
    binder_.bind(*cover_, handBar.coverOffer);
    name_->setWords(handBar.name);
    heading_->setWords(handBar.note.heading);
    note_->setWords(handBar.note.text);
    note_->setMayShorten(!handBar.advised); // the news is in the log too, but a hint is only here
    hand_->display(scene);
    binder_.bindButton(*hide_, handBar.hide);
    binder_.bindButton(*hint_, handBar.hand ? handBar.hint : std::nullopt);
    binder_.bindButton(*shortcut_, handBar.shortcut);
    if (hasAdvice_ != handBar.advised.has_value()) {
        hasAdvice_ = !hasAdvice_;
        arrange();
    }

    const std::pair left{scene.table.drawsLeft, scene.table.actionsLeft};
    turn_->setVisible(handBar.owner == scene.table.turn && scene.table.phase != rules::Phase::Over);
    turn_->setAccessibleName(
        TableText::tr("Draws left: %1. Actions left: %2.").arg(left.first).arg(left.second));
    if (drawsAndActions_ != left) {
        drawsAndActions_ = left;
        turn_->refresh();
    }
}

void HandBar::paintTurn(QPainter& painter, const QRectF& /*box*/) const {
    const auto row = [&](double top, const QString& topic, int left, int all) {
        drawText(painter, {3, top, 68, 28}, topic, style::note.in(colour::ice).aligned(toLeft));
        for (int index = 0; index < all; ++index) {
            const QRectF pip{74.0 + 25 * index, top + 4, 20, 20};
            if (index < left) {
                fillBox(painter, pip, 10, colour::amber);
            } else {
                strokeBox(painter, pip, 10, colour::edge, 1.5);
            }
        }
    };
    //: A noun, beside three lamps: the cards still to be drawn this turn. It has little room.
    row(0, TableText::tr("Draws"), drawsAndActions_.first, rules::drawsPerTurn);
    row(31, TableText::tr("Actions"), drawsAndActions_.second, rules::actionsPerTurn);
}

void HandBar::arrange() {
    const double foot = room().bottom() - 52;
    // A hint's sentence takes room from the hand.
    const double noteWidth = hasAdvice_ ? 372 : 216;
    const double headingHeight = hasAdvice_ || isPortrait(this) ? 24 : 38;
    QRectF middle = room().adjusted(168, 6, -16 - noteWidth, -2);
    QRectF note{middle.right() + 8, 10, noteWidth, foot - 14};
    const double hintWidth = hasAdvice_ ? 136 : 166;
    QRectF hint{room().right() - 12 - hintWidth, foot, hintWidth, 44};
    QRectF shortcut{note.left() + 4, foot, hint.left() - note.left() - 14, 44};
    if (isPortrait(this)) {
        const double noteHeight = hasAdvice_ ? 104 : 74;
        middle = room().adjusted(168, 6, -6, -4 - noteHeight);
        note = {middle.left(), middle.bottom() + 2, middle.width() - 130, noteHeight};
        hint = {note.right() + 6, foot, 122, 44};
        shortcut = hint.adjusted(0, -52, -2, -50);
    }
    place(cover_, room());
    cover_->setMiddle(middle.adjusted(isPortrait(this) ? 0 : 64, 0, 0, 0)); // under the stage
    place(name_, {10, 12, 154, 40});
    place(turn_, {10, 58, 152, 62});
    place(hide_, {12, foot, 146, 44});
    place(hand_, middle);
    place(heading_, {note.topLeft(), QSizeF{note.width(), headingHeight}});
    place(note_, note.adjusted(0, headingHeight, 0, 0));
    place(shortcut_, shortcut);
    place(hint_, hint);
}

} // namespace nevasca::window
