#include "ui/shapes.hpp"

#include "ui/text.hpp"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace nevasca::ui {

std::vector<QRectF> packGrid(int count, const QRectF& area, QSizeF largest, double gap,
                             Qt::Alignment align) {
    double scale = 0;
    int columns = 1;
    for (int rows = 1; rows <= count; ++rows) {
        const int across = (count + rows - 1) / rows;
        const double fit = std::min({1.0, ((area.width() + gap) / across - gap) / largest.width(),
                                     ((area.height() + gap) / rows - gap) / largest.height()});
        if (fit > scale) {
            scale = fit;
            columns = across;
        }
    }
    const QSizeF cell = largest * scale;
    const int rows = (count + columns - 1) / columns;
    QRectF block = around(
        area.center(), {columns * (cell.width() + gap) - gap, rows * (cell.height() + gap) - gap});
    if (align.testFlag(Qt::AlignLeft)) {
        block.moveLeft(area.left());
    }
    if (align.testFlag(Qt::AlignTop)) {
        block.moveTop(area.top());
    }
    std::vector<QRectF> cells;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        cells.emplace_back(block.topLeft() + QPointF{(index % columns) * (cell.width() + gap),
                                                     row * (cell.height() + gap)},
                           cell);
    }
    return cells;
}

QRectF column(const QRectF& area, int index, int count, double gap) {
    const double step = (area.width() + gap) / count;
    return {area.left() + index * step, area.top(), step - gap, area.height()};
}

void fillBox(QPainter& painter, const QRectF& box, double radius, const QBrush& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void strokeBox(QPainter& painter, const QRectF& box, double radius, const QColor& colour,
               double width, Qt::PenStyle style) {
    painter.setPen(QPen{colour, width, style});
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(box, width / 2), radius - width / 2, radius - width / 2);
}

void drawPlate(QPainter& painter, const QRectF& box) {
    constexpr double radius = 18;
    fillBox(painter, box.translated(0, 4), radius, colour::faded(colour::night, 0.35));
    fillBox(painter, box, radius, colour::panel);
    strokeBox(painter, box, radius, colour::faded(colour::edge, 0.55), 1.5);
}

void drawSnowCap(QPainter& painter, const QRectF& ledge) {
    const double depth = ledge.height();
    const int drifts = std::max(3, qRound(ledge.width() / 62));
    const double step = ledge.width() / drifts;
    const double hem = ledge.top() + depth * 0.72;
    QPainterPath cap{{ledge.left(), hem}};
    cap.quadTo(ledge.topLeft(), {ledge.left() + depth, ledge.top()});
    cap.lineTo(ledge.right() - depth, ledge.top());
    cap.quadTo(ledge.topRight(), {ledge.right(), hem});
    for (int drift = 0; drift < drifts; ++drift) {
        const double right = ledge.right() - drift * step;
        const double sag = depth * (0.55 + 0.3 * std::sin(drift * 2.4));
        cap.cubicTo(right - step * 0.35, hem + sag, right - step * 0.6, hem - sag * 0.6,
                    right - step, hem);
    }
    painter.fillPath(cap.translated(0, 2), colour::shade);
    painter.fillPath(cap, colour::snow);
}

void drawTag(QPainter& painter, const QRectF& box, const QString& text, const QColor& fill,
             const QColor& ink) {
    const double height = box.height();
    const TextStyle style{qRound(height * 0.64), ink, Typeface::Bold};
    const double width = std::min(box.width(), textWidth(text, style) + height * 0.7);
    const QRectF pill = around(box.center(), {std::max(width, height), height});
    fillBox(painter, pill, height / 2, fill);
    strokeBox(painter, pill, height / 2, colour::faded(ink, 0.6), 1);
    drawText(painter, pill.adjusted(2, 0, -2, 0), text, style);
}

void drawFocusRing(QPainter& painter, const QRectF& box, double radius) {
    strokeBox(painter, box, radius, colour::night, 5);
    strokeBox(painter, box, radius, Qt::white, 3);
}

} // namespace nevasca::ui
