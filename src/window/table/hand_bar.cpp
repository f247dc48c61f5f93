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

HandBar::HandBar(Binder& binder, HandView::Dragging dragging)
    : binder_(binder), name_(add<Label>(style::title.aligned(toLeft).orShortened())),
      lamps_(
          add<Drawing>([this](QPainter& painter, const QRectF& /*box*/) { paintLamps(painter); })),
      warning_(add<Label>(style::title.in(colour::bad))),
      hand_(add<HandView>(binder, std::move(dragging))),
      tray_(add<Drawing>([](QPainter& painter, const QRectF& box) {
          strokeBox(painter, box, 12, colour::edge, 1.5, Qt::DashLine);
      })),
      trayNote_(add<Label>(style::note)), backs_(add<BacksView>(binder)),
      heading_(add<Label>(style::strong.in(colour::good).aligned(toLeft).orShortened())),
      note_(add<Label>(style::note.in(colour::ice).aligned(toTopLeft))) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    fenceFocus(*this);
    shortcut_->setObjectName("shortcut");
}

double HandBar::heightFor(const play::HandBarScene& handBar) const {
    if (!handBar.isOpen) {
        return isPortrait(this) ? 136 : 72;
    }
    return 188 * std::sqrt(textGrowth()) + (isPortrait(this) ? 104 : 0) +
           (handBar.isLarge ? 90 : 0);
}

void HandBar::display(const play::Scene& scene) {
    const play::HandBarScene& handBar = scene.handBar;
    if (owner_ != handBar.owner) {
        owner_ = handBar.owner;
        update();
    }
    isOpen_ = handBar.isOpen;
    Tooltip::confineTo(*this, isOpen_);
    name_->setWords(isOpen_ ? handBar.name : QString{});
    warning_->setWords(isOpen_ && !handBar.hand ? TableText::tr("Here come the cards…")
                                                : QString{});
    warning_->setHidden(warning_->accessibleName().isEmpty());
    hand_->display(scene);
    binder_.bindButton(*hide_, handBar.hide);
    binder_.bindButton(*show_, handBar.show);
    show_->isForHolding = handBar.holdToLook;
    displayPanel(handBar);

    const rules::Table& table = scene.table;
    isDrawing_ = table.phase == rules::Phase::Draw;
    lampsLit_ = isDrawing_ ? table.drawsLeft : table.actionsLeft;
    const QString left = TableText::tr("Draws left: %1. Actions left: %2.")
                             .arg(table.drawsLeft)
                             .arg(table.actionsLeft);
    if (lamps_->accessibleName() != left) {
        lamps_->setAccessibleName(left);
        lamps_->refresh();
    }
    lamps_->setVisible(table.phase != rules::Phase::Over && (!isOpen_ || owner_ == table.turn));
    arrange();
}

void HandBar::displayPanel(const play::HandBarScene& handBar) {
    std::vector<play::Offer> uses;
    if (handBar.hand && handBar.picked) {
        const auto picked =
            std::ranges::find(*handBar.hand, *handBar.picked, &play::HandCard::card);
        uses = picked->uses;
    }
    setCount(uses_, uses.size());
    for (std::size_t index = 0; index < uses.size(); ++index) {
        binder_.bindButton(*uses_[index], uses[index]);
    }

    const bool showsNote = uses.empty() && !handBar.note.heading.isEmpty();
    heading_->setWords(showsNote ? handBar.note.heading : QString{});
    note_->setWords(showsNote ? handBar.note.text : QString{});
    heading_->setVisible(showsNote);
    note_->setVisible(showsNote);
    binder_.bindButton(*hint_, handBar.hand && uses.empty() ? handBar.hint : std::nullopt);
    binder_.bindButton(*shortcut_, uses.empty() ? handBar.shortcut : std::nullopt);

    const bool showsTray = handBar.setsAside && uses.empty() && !showsNote;
    tray_->setVisible(showsTray);
    trayNote_->setWords(
        TableText::tr("Drag Cabin cards here, to play them later without looking."));
    trayNote_->setVisible(showsTray && handBar.backs.empty());
    backs_->setVisible(!isOpen_ || showsTray);
    backs_->display(handBar.backs);
    binder_.bindButton(*takeBack_, showsTray ? handBar.takeBack : std::nullopt);
}

bool HandBar::setsAsideAt(QPoint point) const {
    return tray_->isVisible() && tray_->rect().contains(tray_->mapFrom(window(), point));
}

void HandBar::paint(QPainter& painter, const QRectF& box) {
    drawHandBarGround(painter, box, art::colourOf(owner_).lighter(130));
}

void HandBar::paintLamps(QPainter& painter) const {
    //: A noun, beside three lamps: the cards still to be drawn this turn. It has little room.
    const QString topic = isDrawing_ ? TableText::tr("Draws") : TableText::tr("Actions");
    drawText(painter, {3, 0, 70, 28}, topic, style::note.in(colour::ice).aligned(toLeft));
    for (int index = 0; index < (isDrawing_ ? rules::drawsPerTurn : rules::actionsPerTurn);
         ++index) {
        const QRectF lamp{76.0 + 25 * index, 4, 20, 20};
        if (index < lampsLit_) {
            fillBox(painter, lamp, 10, colour::cream);
        } else {
            strokeBox(painter, lamp, 10, colour::edge, 1.5);
        }
    }
}

void HandBar::arrange() {
    if (isOpen_) {
        arrangeOpen();
    } else {
        arrangeClosed();
    }
}

void HandBar::arrangeClosed() {
    const QRectF row{10, room().bottom() - 64, room().width() - 20, 60};
    place(name_, {});
    place(lamps_, {row.left(), row.center().y() - 14, 152, 28});
    place(backs_, isPortrait(this) ? row.translated(0, -64) : row.adjusted(236, 0, -236, 0));
    // At a hand-over it is the one thing to press.
    place(show_, isDrawing_ ? around(row.center(), {340, 56})
                            : QRectF{row.right() - 228, row.top() + 3, 228, 54});
}

void HandBar::arrangeOpen() {
    const double foot = room().bottom() - 52;
    constexpr double panelWidth = 300;
    QRectF middle = room().adjusted(168, 6, -16 - panelWidth, -2);
    QRectF panel{middle.right() + 8, 12, panelWidth, room().height() - 20};
    QRectF hint{panel.right() - 122, foot, 122, 44};
    QRectF beside{panel.left(), foot, hint.left() - panel.left() - 6, 44};
    QRectF above = panel.adjusted(0, 0, 0, -50);
    if (isPortrait(this)) {
        constexpr double panelHeight = 104;
        middle = room().adjusted(168, 6, -6, -8 - panelHeight);
        panel = {middle.left(), middle.bottom() + 4, middle.width(), panelHeight - 4};
        hint = {panel.right() - 122, foot, 122, 44};
        beside = hint.translated(0, -50);
        above = panel.adjusted(0, 0, -128, 0);
    }
    place(name_, {10, 14, 154, 40});
    place(lamps_, {10, 66, 152, 28});
    place(hide_, {12, foot, 146, 44});
    place(hand_, middle);
    place(warning_, middle);
    place(tray_, above);
    place(trayNote_, inset(above, 8));
    place(backs_, inset(above, 6));
    place(heading_, {above.topLeft(), QSizeF{above.width(), 24}});
    place(note_, above.adjusted(0, 24, 0, 0));
    place(takeBack_, beside);
    place(shortcut_, beside);
    place(hint_, hint);

    const int uses = static_cast<int>(uses_.size());
    const int rows = std::clamp(uses, 1, isPortrait(this) ? (uses > 4 ? 2 : 1) : 4);
    const int columns = std::max(1, (uses + rows - 1) / rows);
    const double height = std::min(64.0, panel.height() / rows);
    for (int index = 0; index < uses; ++index) {
        const QRectF row{panel.left(), panel.top() + index % rows * height, panel.width(),
                         height - 2};
        place(uses_[index], column(row, index / rows, columns, 4));
    }
}

} // namespace nevasca::window
