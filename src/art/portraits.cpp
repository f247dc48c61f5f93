#include "art/portraits.hpp"

#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"

#include <QPainter>
#include <QPainterPath>

namespace nevasca::art {

using namespace ui;

void drawPortrait(QPainter& painter, const QRectF& box, bots::Character character,
                  words::Mood mood) {
    for (const QString& layer : portraitOf(character, mood)) {
        drawPicture(painter, box, builtInPicture(layer));
    }
}

void drawBubble(QPainter& painter, const QRectF& area, const QString& text) {
    constexpr double tail = 9;
    constexpr double margin = 8;
    const TextStyle speech = style::strong.in(colour::ink);
    QRectF body = area.adjusted(tail, 0, 0, 0);
    body.setWidth(std::min(body.width(), textWidth(text, speech) + 3 * margin));
    QPainterPath bubble;
    bubble.addRoundedRect(body, 13, 13);
    QPainterPath point;
    point.addPolygon(QPolygonF{{{body.left() + 2, body.center().y() - 5},
                                area.bottomLeft(),
                                {body.left() + 14, body.bottom() - 3}}});
    painter.setPen(QPen{colour::ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(colour::cream);
    painter.drawPath(bubble.united(point));
    drawText(painter, body.adjusted(margin, 0, -margin, 0), text, speech);
}

} // namespace nevasca::art
