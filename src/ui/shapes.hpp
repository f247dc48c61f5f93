#pragma once

#include "ui/palette.hpp"

#include <QBrush>
#include <QRectF>

#include <vector>

class QPainter;

namespace nevasca::ui {

inline QRectF inset(const QRectF& box, double margin) {
    return box.adjusted(margin, margin, -margin, -margin);
}

inline QRectF around(QPointF centre, QSizeF size) {
    return {centre - QPointF{size.width(), size.height()} / 2, size};
}

/// The largest cells of the shape of `largest`, and no bigger, that fit `count` times into `area`.
/// They are in reading order, and the block is placed in the area by `align`.
std::vector<QRectF> packGrid(int count, const QRectF& area, QSizeF largest, double gap,
                             Qt::Alignment align = Qt::AlignCenter);
/// Cell `index` of `count` equal ones side by side.
QRectF column(const QRectF& area, int index, int count, double gap);

void fillBox(QPainter& painter, const QRectF& box, double radius, const QBrush& fill);
/// The stroke lies inside the box.
void strokeBox(QPainter& painter, const QRectF& box, double radius, const QColor& colour,
               double width, Qt::PenStyle style = Qt::SolidLine);
/// A dark panel, with a soft shadow below it.
void drawPlate(QPainter& painter, const QRectF& box);
/// Snow lying along the top edge of `ledge`, and dripping a little over it.
void drawSnowCap(QPainter& painter, const QRectF& ledge);
/// A few words on a pill, centred in `box` and no wider than it.
void drawTag(QPainter& painter, const QRectF& box, const QString& text, const QColor& fill,
             const QColor& ink);
void drawFocusRing(QPainter& painter, const QRectF& box, double radius);

} // namespace nevasca::ui
