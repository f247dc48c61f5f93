#include "app/widgets/panel.hpp"

#include <QEvent>
#include <QPainter>
#include <QVariant>

namespace nevasca::app {
namespace {

constexpr const char* placeProperty = "designPlace";

} // namespace

double unitOf(const QWidget* widget) {
    const QSizeF size = widget->window()->size();
    return std::max(
        0.1, std::min(size.width() / designSize.width(), size.height() / designSize.height()));
}

QRectF beginDesign(QPainter& painter, const QWidget* widget) {
    const double unit = unitOf(widget);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(unit, unit);
    return {{}, QSizeF{widget->size()} / unit};
}

QRectF boundsOf(const QWidget* widget) {
    const double unit = unitOf(widget);
    return {widget->mapTo(widget->window(), QPointF{}) / unit, QSizeF{widget->size()} / unit};
}

void retire(QWidget* widget) {
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

void Panel::adopt(QWidget* child, const QRectF& box) {
    child->setParent(this);
    place(child, box);
    child->show();
}

void Panel::place(QWidget* child, const QRectF& box) {
    child->setProperty(placeProperty, box);
    applyPlace(child);
}

QRectF Panel::room() const {
    const QVariant box = property(placeProperty);
    return {{}, box.isValid() ? box.toRectF().size() : QSizeF{size()} / unitOf(this)};
}

void Panel::applyPlace(QWidget* child) {
    const QVariant box = child->property(placeProperty);
    if (box.isValid()) {
        const double unit = unitOf(this);
        const QRectF design = box.toRectF();
        // Edges are rounded, not sizes, so that neighbours neither overlap nor part.
        const QRect pixels{(design.topLeft() * unit).toPoint(),
                           (design.bottomRight() * unit).toPoint() - QPoint{1, 1}};
        // This panel was rounded too, and may be a pixel short of a child that reaches its edge.
        const bool fits = rect().adjusted(0, 0, 1, 1).contains(pixels);
        child->setGeometry(fits ? pixels & rect() : pixels);
        if (auto* panel = dynamic_cast<Panel*>(child)) {
            panel->rescale();
        }
    }
}

void Panel::rescale() {
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        applyPlace(child);
    }
    arrange();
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

} // namespace nevasca::app
