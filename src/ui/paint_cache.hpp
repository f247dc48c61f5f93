#pragma once

#include "ui/panel.hpp"

#include <QPainter>
#include <QPixmap>

namespace nevasca::ui {

/// What a widget painted last. Falling snow repaints all that lies under it, and copying a picture
/// is many times quicker than setting text and curves again.
class PaintCache {
public:
    /// `paint` takes a painter and the widget's rectangle, in design units.
    template <class Paint>
    const QPixmap& of(const QWidget* widget, const Paint& paint) {
        const QSize pixels = widget->size() * widget->devicePixelRatio();
        if (pixmap_.size() != pixels) {
            pixmap_ = QPixmap{pixels};
            pixmap_.setDevicePixelRatio(widget->devicePixelRatio());
            pixmap_.fill(Qt::transparent);
            QPainter painter{&pixmap_};
            paint(painter, beginDesign(painter, widget));
        }
        return pixmap_;
    }

    void discard(QWidget* widget) {
        pixmap_ = {};
        widget->update();
    }

private:
    QPixmap pixmap_;
};

} // namespace nevasca::ui
