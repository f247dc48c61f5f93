#pragma once

#include "ui/control.hpp"
#include "window/workshop/photos.hpp"

namespace nevasca::window {

/// Shows a photo, to be moved by dragging or with the arrow keys, or the place to drop one.
class PictureFrame : public ui::Control {
public:
    /// `moved` is called when a drag ends, and after each key.
    PictureFrame(FramedPhoto& framed, std::function<void()> moved);

    void display(const QString& wordsWithoutPhoto);
    QSize sizeHint() const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FramedPhoto& framed_;
    std::function<void()> moved_;
    std::optional<QPointF> grip_;
};

} // namespace nevasca::window
