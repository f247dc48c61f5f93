#include "window/workshop/picture_frame.hpp"

#include "ui/panel.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace nevasca::window {

using namespace ui;

PictureFrame::PictureFrame(FramedPhoto& framed, std::function<void()> moved)
    : framed_(framed), moved_(std::move(moved)) {
    setObjectName("frame");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    takesBursts = true;
}

void PictureFrame::display(const QString& wordsWithoutPhoto) {
    const bool hasPhoto = !framed_.photo.isNull();
    setAccessibleName(hasPhoto ? WorkshopText::tr("The picture: drag it, or use the arrow keys")
                               : wordsWithoutPhoto);
    setCursor(hasPhoto ? Qt::OpenHandCursor : Qt::PointingHandCursor);
    repaintAfresh();
}

QSize PictureFrame::sizeHint() const { return QSize{270, 270} * unitOf(this); }

void PictureFrame::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 14, invites() ? colour::slate : colour::night);
    if (framed_.photo.isNull()) {
        strokeBox(painter, box, 14, colour::edge, 2, Qt::DashLine);
        drawText(painter, inset(box, 20), accessibleName(), style::loud);
        return;
    }
    // The rest of the photo shows dimly around the part that is kept.
    const QRectF kept = inset(box, 28);
    const QRectF square = framed_.square();
    const double scale = kept.width() / square.width();
    const QRectF whole{kept.topLeft() - square.topLeft() * scale,
                       QSizeF{framed_.photo.size()} * scale};
    painter.setOpacity(0.3);
    painter.drawImage(whole, framed_.photo);
    painter.setOpacity(1);
    painter.drawImage(kept, framed_.result());
    strokeBox(painter, inset(kept, -2), 4, colour::cream, 2);
    strokeBox(painter, box, 0, colour::edge, 1.2);
}

void PictureFrame::mousePressEvent(QMouseEvent* event) {
    if (framed_.photo.isNull()) {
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
    framed_.move((*grip_ - event->position()) / (width() - 56 * unitOf(this)));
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
    if (framed_.photo.isNull() || by.isNull()) {
        Control::keyPressEvent(event);
        return;
    }
    framed_.move(by);
    moved_();
}

} // namespace nevasca::window
