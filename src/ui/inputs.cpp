#include "ui/inputs.hpp"

#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "ui/window.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace nevasca::ui {
namespace {

constexpr double knobRadius = 12;

} // namespace

TextField::TextField(const QString& name, const QWidget* sheet) {
    setAccessibleName(name);
    setAcceptDrops(false); // a dropped file is for the window to open
    setContextMenuPolicy(Qt::NoContextMenu);
    // Not in the style sheet, which would fade the placeholder below a readable contrast.
    QPalette letters = palette();
    letters.setColor(QPalette::Text, colour::ink);
    letters.setColor(QPalette::PlaceholderText, colour::brown);
    setPalette(letters);
    const double unit = unitOf(sheet);
    setFixedHeight(qRound(42 * unit));
    setFont(fontOf(Typeface::Bold, 18 * textGrowth() * unit));
    setStyleSheet(QString{"QLineEdit { background: %1; border: 2px solid %3;"
                          " border-radius: %5px; padding: 0 %5px;"
                          " selection-background-color: %4; selection-color: %2 }"
                          "QLineEdit:focus { border: 3px solid %4 }"}
                      .arg(colour::cream.name(), colour::ink.name(), colour::paleWood.name(),
                           colour::amber.name(), QString::number(qRound(9 * unit))));
}

Slider::Slider(int maximum) : QSlider(Qt::Horizontal) {
    setRange(0, maximum);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize Slider::sizeHint() const { return QSize{200, 44} * unitOf(this); }

void Slider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    const QRectF box = beginDesign(painter, this);
    const QRectF track = around(box.center(), {box.width() - 2 * knobRadius - 8, 8});
    const double reached = track.width() * value() / std::max(1, maximum());
    fillBox(painter, track, 4, colour::slate);
    fillBox(painter, {track.topLeft(), QSizeF{reached, track.height()}}, 4, colour::amber);
    const QRectF knob =
        around({track.left() + reached, track.center().y()}, {2 * knobRadius, 2 * knobRadius});
    fillBox(painter, knob, knobRadius, colour::cream);
    strokeBox(painter, knob, knobRadius, colour::brown, 2);
    if (showsFocus(this)) {
        drawFocusRing(painter, box, 11);
    }
}

void Slider::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void Slider::mouseMoveEvent(QMouseEvent* event) {
    const double margin = (knobRadius + 4) * unitOf(this);
    setValue(qRound(maximum() * (event->position().x() - margin) / (width() - 2 * margin)));
}

} // namespace nevasca::ui
