#include "app/widgets/button.hpp"

#include "app/look/shapes.hpp"
#include "app/look/text.hpp"

#include <QPainter>

namespace nevasca::app {
namespace {

constexpr double labelMargin = 7;

int labelSizeFor(double height) { return std::clamp(qRound(height * 0.42), 15, 21); }

} // namespace

Button::Button(const QString& label, Role role) : role_(role) { setLabel(label); }

void Button::setLabel(const QString& label, const QString& detail) {
    change(label_, label);
    change(detail_, detail);
    const QString name = detail.isEmpty() ? label : label + ", " + detail;
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
}

double Button::widthForLabel(double height) const {
    return textWidth(label_, {labelSizeFor(height), {}, Typeface::Bold}) + 2 * labelMargin;
}

void Button::paint(QPainter& painter, const QRectF& box) {
    constexpr double radius = 11;
    const bool lit = usable() && (role_ == Primary || role_ == Notice || isChecked());
    const QColor bright = role_ == Primary ? colour::amber : colour::cream;
    QColor fill = lit ? bright : (usable() ? colour::slate : colour::night.lighter(140));
    fill = invites() ? fill.lighter(lit ? 108 : 125) : fill;
    const QColor ink = lit ? colour::ink : (usable() ? colour::cream : colour::shade);

    const QRectF face = box.adjusted(0, 0, 0, usable() ? -3 : 0);
    if (usable()) {
        fillBox(painter, box, radius, lit ? colour::brown : colour::night);
    }
    fillBox(painter, face, radius, fill);
    if (!lit) {
        strokeBox(painter, face, radius, colour::faded(colour::edge, usable() ? 0.8 : 0.5), 1.2,
                  usable() ? Qt::SolidLine : Qt::DashLine);
    }

    const QRectF words = face.adjusted(labelMargin, 2, -labelMargin, -2);
    const int size = role_ == Notice ? 17 : labelSizeFor(box.height());
    const Typeface weight = role_ == Notice ? Typeface::Text : Typeface::Bold;
    if (detail_.isEmpty()) {
        drawText(painter, words, label_, {size, ink, weight});
        return;
    }
    const double split = std::min(26.0, words.height() * 0.5);
    const double detailHeight =
        std::min(words.height() - split, textHeight(detail_, words.width(), {14}) + 2);
    const double top = words.center().y() - (split + detailHeight) / 2;
    drawText(painter, {words.left(), top, words.width(), split}, label_,
             {std::min(size, 18), ink, weight, Qt::AlignCenter, true});
    drawText(painter, {words.left(), top + split, words.width(), detailHeight}, detail_,
             {14, lit || !usable() ? ink : colour::ice});
}

} // namespace nevasca::app
