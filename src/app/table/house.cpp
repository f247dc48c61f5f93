#include "app/table/house.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/look/text.hpp"
#include "app/play/privacy.hpp"
#include "app/table/card_piece.hpp"
#include "io/tr.hpp"

#include <QPainter>
#include <QPainterPath>

namespace nevasca::app {

using namespace rules;

void House::display(const Scene& scene, Seat seat) {
    const Table& table = scene.table;
    const Cabin& cabin = table.cabins[seat];
    const Command attack = scene
                               .useOfPicked([&](const Command& use) {
                                   const auto* play = std::get_if<PlayOnSeat>(&use);
                                   return play != nullptr && play->target == seat;
                               })
                               .value_or(Attack{seat});
    offer(*this, scene, attack);

    Look look;
    look.seat = seat;
    look.name = scene.words().name(seat);
    look.score = table.target > 0 ? Tr::tr("%1 of %2").arg(cabin.food()).arg(table.target)
                                  : QString::number(cabin.food());
    look.decides = !scene.isOver() && table.toAct() == seat;
    look.isTarget = usable() && !scene.moving;
    look.hasWon = scene.isOver() && resultOf(table).winners.contains(seat);
    look.hasFire = cabin.readyHeat() > 0;
    if (look.isTarget) {
        look.ribbon = (cardOf(attack) ? Tr::tr("Free attack: %1") : Tr::tr("Attack: %1"))
                          .arg(scene.chance(attack));
    } else if (const io::Control control = controlOf(scene.company, seat);
               control != io::Control::Human && !look.hasWon) { // the crown takes its place
        look.ribbon = Tr::tr("Computer: %1").arg(nameOf(control));
    }
    change(look_, look);
    setAccessibleName(Tr::tr("%1's cabin, Food: %2").arg(look.name, look.score) +
                      (look.ribbon.isEmpty() ? "" : ". " + look.ribbon));
}

void House::paint(QPainter& painter, const QRectF& box) {
    if (look_.decides || look_.hasWon) {
        fillBox(painter, box, 18, colour::faded(colour::amber, 0.16));
        strokeBox(painter, box, 18, colour::amber, 3);
    }
    paintWalls(painter);
    paintRoof(painter);
    if (!look_.ribbon.isEmpty()) {
        const QColor bright = invites() ? colour::lamplight : colour::amber;
        drawTag(painter, {70, look_.isTarget ? 3.0 : 6.0, 216, look_.isTarget ? 28.0 : 22.0},
                look_.ribbon, look_.isTarget ? bright : colour::panel,
                look_.isTarget ? colour::ink : colour::ice);
    }
    if (look_.hasWon) {
        const QRectF medal{cabinSize.width() / 2 - 19, 1, 38, 38};
        fillBox(painter, medal, 19, colour::rust);
        strokeBox(painter, medal, 19, colour::amber, 2.5);
        drawArt(painter, inset(medal, 7), artFile("icons/crown"));
    }
}

void House::paintWalls(QPainter& painter) const {
    constexpr int logs = 7;
    constexpr double logHeight = 23;
    for (int index = 0; index < logs; ++index) {
        const double jut = index % 2 == 0 ? 0 : 5;
        const QRectF log{9 + jut, 67 + index * logHeight, cabinSize.width() - 18 - 2 * jut,
                         logHeight + 0.5};
        QLinearGradient grain{log.topLeft(), log.bottomLeft()};
        grain.setColorAt(0, colour::wood.lighter(invites() ? 140 : 118));
        grain.setColorAt(0.6, colour::wood);
        grain.setColorAt(1, colour::wood.darker(140));
        fillBox(painter, log, 10, grain);
        for (const double x : {log.left() + 8, log.right() - 8}) {
            const QRectF end = around({x, log.center().y()}, {13, 19});
            fillBox(painter, end, 7, index % 2 == 0 ? colour::paleWood : colour::brown);
            strokeBox(painter, inset(end, 3.5), 4, colour::wood, 1);
        }
    }
    const QRectF window = inset(pantryArea, -3);
    const bool lit = look_.decides || look_.hasWon;
    QLinearGradient glow{window.topLeft(), window.bottomLeft()};
    glow.setColorAt(0, lit ? colour::amber : colour::ink);
    glow.setColorAt(1, lit ? colour::lamplight : colour::darkWood);
    fillBox(painter, window, 10, glow);
    strokeBox(painter, window, 10, colour::darkWood, 2);
    fillBox(painter, {shelfArea.left(), shelfArea.bottom() - 3, shelfArea.width(), 5}, 2,
            colour::paleWood.darker(125));
    fillBox(painter, ledgerArea, 8, colour::darkWood);
}

void House::paintRoof(QPainter& painter) const {
    const double width = cabinSize.width();
    fillBox(painter, {width - 84, 12, 26, 20}, 2, colour::wood.darker(115));
    fillBox(painter, {width - 88, 9, 34, 8}, 4, colour::snow);
    if (look_.hasFire) {
        for (const QRectF puff : {QRectF{width - 60, 3, 10, 7}, QRectF{width - 48, 4, 16, 9}}) {
            fillBox(painter, puff, 5, colour::faded(colour::ice, 0.6));
        }
    }
    QPainterPath roof;
    roof.addPolygon(QPolygonF{{{34, 24}, {width - 34, 24}, {width - 7, 68}, {7, 68}, {34, 24}}});
    const QColor paint = colour::ofSeat(look_.seat);
    painter.strokePath(roof.translated(0, 2),
                       QPen{paint.darker(165), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.fillPath(roof, paint);
    drawSnowCap(painter, {26, 16, width - 52, 21});

    drawArt(painter, {31, 37, 30, 30}, emblemOf(look_.seat));
    drawText(painter, {67, 38, 176, 30}, look_.name,
             {23, colour::cream, Typeface::Title, toLeft, true});
    drawText(painter, {246, 38, 74, 30}, look_.score, {20, colour::cream, Typeface::Bold, toRight});
    drawArt(painter, {324, 42, 22, 22}, iconOf(Kind::Food));
}

void Gauge::display(const Look& look, const QString& meaning) {
    change(look_, look);
    setAccessibleName(meaning);
    setPreview({.note = meaning});
}

void Gauge::paint(QPainter& painter, const QRectF& box) {
    const QColor ink = look_.onLight ? colour::darkWood : colour::paleWood;
    const double middle = box.center().y();
    switch (look_.form) {
    case Form::Plate:
        strokeBox(painter, inset(box, 2), box.width() / 2, colour::faded(ink, 0.7), 1.5,
                  Qt::DashLine);
        drawText(painter, box, look_.text, {std::min(15, qRound(box.width() * 0.42)), ink});
        break;
    case Form::Slot: {
        fillBox(painter, inset(box, 1), 6, colour::faded(colour::darkWood, 0.8));
        strokeBox(painter, inset(box, 1), 6, colour::faded(ink, 0.7), 1.2, Qt::DashLine);
        const double side = box.height() * 0.36;
        drawArt(painter, around({box.center().x(), middle - side * 0.55}, {side, side}),
                look_.symbol);
        drawText(painter, {box.left(), middle, box.width(), box.height() / 2 - 1}, look_.text,
                 {std::min(15, qRound(box.width() * 0.44)), ink});
        break;
    }
    case Form::Figure:
    case Form::Back:
        look_.form == Form::Back ? drawBack(painter, around({13, middle}, {18, 24}), look_.symbol)
                                 : drawArt(painter, around({13, middle}, {19, 19}), look_.symbol);
        drawText(painter, box.adjusted(25, 0, 0, 0), look_.text,
                 {17, colour::cream, Typeface::Bold, toLeft});
        break;
    }
}

} // namespace nevasca::app
