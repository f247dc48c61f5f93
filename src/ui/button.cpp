#include "ui/button.hpp"

#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"

namespace nevasca::ui {
namespace {

constexpr double labelMargin = 7;
constexpr double iconSide = 26;

/// Then the icon goes above the label.
bool isNarrow(const QRectF& box) { return box.width() < 100; }

} // namespace

Button::Button(const QString& label, std::function<void()> action, Role role) : role_(role) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLabel(label);
    onClick(std::move(action));
}

void Button::setLabel(const QString& label, const QString& detail) {
    const QString name = detail.isEmpty() ? label : label + ", " + detail;
    if (label != label_ || detail != detail_) {
        change(label_, label);
        change(detail_, detail);
        setAccessibleName(name);
        updateGeometry();
    }
}

QSize Button::sizeHint() const {
    const double words =
        std::max(textWidth(label_, {19, {}, Typeface::Bold}), textWidth(detail_, style::caption));
    const QSizeF size{
        std::max(50.0, words + 4 * labelMargin + (icon_.isEmpty() ? 0 : iconSide + labelMargin)),
        (detail_.isEmpty() ? 45 : 60) * textGrowth()};
    return (size * unitOf(this)).toSize();
}

QSize Button::minimumSizeHint() const {
    return {std::min(sizeHint().width() * 3 / 4, qRound(130 * unitOf(this))), sizeHint().height()};
}

QRectF Button::blankPart(const QRectF& box) const {
    if (isNarrow(box)) {
        return around({box.center().x(), box.top() + 14}, {20, 20});
    }
    const bool isTight = box.width() < 170;
    return around({box.left() + (isTight ? 17 : 25), box.center().y() - 1.5},
                  QSizeF{iconSide, iconSide} * (isTight ? 0.85 : 1.1));
}

void Button::paint(QPainter& painter, const QRectF& box) {
    constexpr double radius = 11;
    const bool lit = usable() && (role_ != Plain || isChecked());
    const bool isMessage = role_ == Notice || role_ == Alarm;
    const QColor message = role_ == Alarm ? colour::bad : colour::cream;
    const QColor bright = role_ == Primary ? colour::amber : message;
    QColor fill = lit ? bright : (usable() ? colour::slate : colour::night.lighter(140));
    if (invites()) {
        fill = fill.lighter(lit ? 108 : 125);
    }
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

    QRectF words = face.adjusted(labelMargin, 2, -labelMargin, -2);
    TextStyle style{isMessage ? style::body.size
                              : std::clamp(qRound(box.height() * 0.42 / textGrowth()), 15,
                                           box.width() < 170 ? 18 : 21),
                    ink, isMessage ? Typeface::Text : Typeface::Bold};
    if (!icon_.isEmpty()) {
        const QRectF icon = blankPart(box);
        drawIcon(painter, icon, icon_, ink);
        if (isNarrow(box)) {
            words = {box.left() + 2, icon.bottom(), box.width() - 4,
                     face.bottom() - icon.bottom() - 1};
            style.size = 13;
        } else {
            words.setLeft(icon.right() + 2);
            words.setRight(box.right() - (box.width() > 260 ? words.left() : 3));
        }
    }
    if (detail_.isEmpty()) {
        drawText(painter, words, label_, style);
        return;
    }
    const double split = std::min(25 * textGrowth(), words.height() * 0.5);
    const double detailHeight =
        std::min(words.height() - split, textHeight(detail_, words.width(), style::caption) + 2);
    const double top = words.center().y() - (split + detailHeight) / 2;
    drawText(painter, {words.left(), top, words.width(), split}, label_,
             {std::min(style.size, 18), ink, style.face, Qt::AlignCenter, true});
    drawText(painter, {words.left(), top + split, words.width(), detailHeight}, detail_,
             style::caption.in(lit || !usable() ? ink : colour::ice));
}

} // namespace nevasca::ui
