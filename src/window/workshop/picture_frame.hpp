#pragma once

#include "ui/control.hpp"

namespace nevasca::window {

/// The square of a photo that a card shows, which is moved by dragging or with the arrow keys.
struct Framing {
    QImage photo{};
    QPointF centre{0.5, 0.5}; ///< in fractions of the photo
    double zoom = 1;          ///< 1 is the largest square

    /// In the photo's pixels.
    QRectF square() const;
    /// By fractions of the square, as far as the photo goes.
    void move(QPointF by);
    void turn();
    /// The framed square, no larger than the size that the game stores.
    QImage result() const;
};

/// Shows a Framing, or without a photo the place to drop one.
class PictureFrame : public ui::Control {
public:
    /// `moved` is called when a drag ends, and after each key.
    PictureFrame(Framing& framing, std::function<void()> moved);

    void display(const QString& wordsWithoutPhoto);
    QSize sizeHint() const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Framing& framing_;
    std::function<void()> moved_;
    std::optional<QPointF> grip_;
};

} // namespace nevasca::window
