#include "app/widgets/backdrop.hpp"

#include "app/look/art.hpp"

#include <QPainter>

namespace nevasca::app {

Backdrop::Backdrop(QString file) : file_(std::move(file)) { setAttribute(Qt::WA_OpaquePaintEvent); }

void Backdrop::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatio();
    if (rendered_.size() != pixels) {
        rendered_ =
            QPixmap::fromImage(renderArt(file_, pixels).convertToFormat(QImage::Format_RGB32));
        rendered_.setDevicePixelRatio(devicePixelRatio());
    }
    QPainter{this}.drawPixmap(0, 0, rendered_);
}

} // namespace nevasca::app
