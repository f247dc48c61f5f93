#include "ui/focus.hpp"

#include "ui/panel.hpp"

#include <cmath>
#include <limits>

namespace nevasca::ui {
namespace {

constexpr const char* fenceProperty = "fencesFocus";

QPointF directionOf(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

bool isFenced(const QWidget* widget) {
    while (widget != nullptr && !widget->property(fenceProperty).isValid()) {
        widget = widget->parentWidget();
    }
    return widget != nullptr;
}

QWidget* nearestOf(const QWidgetList& candidates, const QWidget* from, QPointF direction) {
    QWidget* nearest = nullptr;
    double least = std::numeric_limits<double>::max();
    for (QWidget* candidate : candidates) {
        const QPointF way = boundsOf(candidate).center() - boundsOf(from).center();
        const double ahead = QPointF::dotProduct(way, direction);
        const double aside = (way - direction * ahead).manhattanLength();
        if (const double cost = ahead + 3 * aside; ahead > 4 && cost < least) {
            least = cost;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace

QWidgetList focusableIn(QWidget* layer) {
    QWidgetList found;
    for (QWidget* child : layer->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisibleTo(layer)) {
            found << (child->focusPolicy() != Qt::NoFocus ? QWidgetList{child}
                                                          : focusableIn(child));
        }
    }
    return found;
}

QWidget* nextStop(QWidget* layer, const QWidget* from, bool forwards) {
    QWidgetList all = focusableIn(layer);
    if (!forwards) {
        std::ranges::reverse(all);
    }
    const qsizetype start = all.indexOf(from);
    for (qsizetype step = 1; step <= all.size(); ++step) {
        QWidget* candidate = all[(start + step) % all.size()];
        if ((candidate->focusPolicy() & Qt::TabFocus) != 0) {
            return candidate;
        }
    }
    return nullptr;
}

void fenceFocus(QWidget& area) { area.setProperty(fenceProperty, true); }

QWidget* neighbourOf(QWidget* layer, const QWidget* from, int key) {
    const QPointF direction = directionOf(key);
    if (from == nullptr || direction.isNull()) {
        return nullptr;
    }
    QWidgetList within;
    QWidgetList beyond;
    for (QWidget* candidate : focusableIn(layer)) {
        (isFenced(candidate) == isFenced(from) ? within : beyond) << candidate;
    }
    if (QWidget* nearest = nearestOf(within, from, direction)) {
        return nearest;
    }
    const bool crossesFence = key == (isFenced(from) ? Qt::Key_Up : Qt::Key_Down);
    return crossesFence ? beyond.value(0) : nullptr;
}

} // namespace nevasca::ui
