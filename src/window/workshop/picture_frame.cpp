#include "window/workshop/picture_frame.hpp"

#include "io/pack/picture_reader.hpp"
#include "ui/panel.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace nevasca::window {

using namespace ui;

QRectF Framing::square() const {
    const double side = std::max(1.0, std::min(photo.width(), photo.height()) / zoom);
    const auto edge = [side](double middle, int length) {
        return std::clamp(middle * length - side / 2, 0.0, std::max(0.0, length - side));
    };
    return {edge(centre.x(), photo.width()), edge(centre.y(), photo.height()), side, side};
}

void Framing::move(QPointF by) {
    const QPointF middle = square().center() + by * square().width();
    centre = {middle.x() / photo.width(), middle.y() / photo.height()};
}

void Framing::turn() {
    photo = photo.transformed(QTransform{}.rotate(90));
    centre = {1 - centre.y(), centre.x()};
}

QImage Framing::result() const {
    const QImage part = photo.copy(square().toRect() & photo.rect());
    const int side = std::min(part.width(), io::scaledPictureSide);
    return part.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

PictureFrame::PictureFrame(Framing& framing, std::function<void()> moved)
    : framing_(framing), moved_(std::move(moved)) {
    setObjectName("frame");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    takesBursts = true;
}

void PictureFrame::display(const QString& wordsWithoutPhoto) {
    const bool hasPhoto = !framing_.photo.isNull();
    setAccessibleName(hasPhoto ? WorkshopText::tr("The picture: drag it, or use the arrow keys")
                               : wordsWithoutPhoto);
    setCursor(hasPhoto ? Qt::OpenHandCursor : Qt::PointingHandCursor);
    repaintAfresh();
}

QSize PictureFrame::sizeHint() const { return QSize{270, 270} * unitOf(this); }

void PictureFrame::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 14, invites() ? colour::slate : colour::night);
    if (framing_.photo.isNull()) {
        strokeBox(painter, box, 14, colour::edge, 2, Qt::DashLine);
        drawText(painter, inset(box, 20), accessibleName(), style::loud);
        return;
    }
    // The rest of the photo shows dimly around the part that is kept.
    const QRectF framed = inset(box, 28);
    const QRectF square = framing_.square();
    const double scale = framed.width() / square.width();
    const QRectF whole{framed.topLeft() - square.topLeft() * scale,
                       QSizeF{framing_.photo.size()} * scale};
    painter.setOpacity(0.3);
    painter.drawImage(whole, framing_.photo);
    painter.setOpacity(1);
    painter.drawImage(framed, framing_.photo, square);
    strokeBox(painter, inset(framed, -2), 4, colour::cream, 2);
    strokeBox(painter, box, 0, colour::edge, 1.2);
}

void PictureFrame::mousePressEvent(QMouseEvent* event) {
    if (framing_.photo.isNull()) {
        Control::mousePressEvent(event);
    } else {
        grip_ = event->position();
    }
}

void PictureFrame::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        Control::mouseMoveEvent(event);
        return;
    }
    framing_.move((*grip_ - event->position()) / (width() - 56 * unitOf(this)));
    grip_ = event->position();
    repaintAfresh();
}

void PictureFrame::mouseReleaseEvent(QMouseEvent* event) {
    if (grip_) {
        grip_.reset();
        moved_();
    } else {
        Control::mouseReleaseEvent(event);
    }
}

void PictureFrame::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](Qt::Key key) { return event->key() == key ? 0.05 : 0; };
    const QPointF by{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (framing_.photo.isNull() || by.isNull()) {
        Control::keyPressEvent(event);
        return;
    }
    framing_.move(by);
    moved_();
}

} // namespace nevasca::window
