#include "ui/panel.hpp"

#include <QEvent>
#include <QPainter>
#include <QVariant>

#include <algorithm>

namespace nevasca::ui {
namespace {

constexpr const char* zoomProperty = "zoom";

double unitToFit(QSizeF design, const QWidget* widget) {
    const QSizeF size = widget->window()->size();
    return std::min(size.width() / design.width(), size.height() / design.height());
}

} // namespace

bool isPortrait(const QWidget* widget) {
    return unitToFit(portraitSize, widget) > unitToFit(landscapeSize, widget);
}

double unitOf(const QWidget* widget) {
    double unit =
        std::max({0.1, unitToFit(landscapeSize, widget), unitToFit(portraitSize, widget)});
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const QVariant zoom = widget->property(zoomProperty); zoom.isValid()) {
            unit *= zoom.toDouble();
        }
    }
    return unit;
}

QRectF beginDesign(QPainter& painter, const QWidget* widget) {
    const double unit = unitOf(widget);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(unit, unit);
    return {{}, QSizeF{widget->size()} / unit};
}

QRectF boundsOf(const QWidget* widget) {
    const double unit = unitOf(widget->window());
    return {widget->mapTo(widget->window(), QPointF{}) / unit, QSizeF{widget->size()} / unit};
}

void retire(QWidget* widget) {
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

void Panel::place(QWidget* child, const QRectF& box, double zoom) {
    const double unit = unitOf(this);
    child->setProperty(zoomProperty, zoom == 1 ? QVariant{} : zoom);
    // Edges are rounded, not sizes, so that neighbours neither overlap nor part.
    const QRect pixels{(box.topLeft() * unit).toPoint(),
                       (box.bottomRight() * unit).toPoint() - QPoint{1, 1}};
    const bool isToldOfIt = child->isVisible() && child->size() != pixels.size();
    child->setGeometry(pixels);
    if (auto* panel = dynamic_cast<Panel*>(child); panel != nullptr && !isToldOfIt) {
        panel->arrange();
    }
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    paint(painter, beginDesign(painter, this));
}

void Panel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        reword();
    }
    QWidget::changeEvent(event);
}

} // namespace nevasca::ui
