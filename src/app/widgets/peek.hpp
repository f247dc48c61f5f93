#pragma once

#include "app/widgets/piece.hpp"

#include <QPointer>
#include <QTimer>

namespace nevasca::app {

class Panel;

/// The large card and the explanation beside a piece. Unlike a tooltip it is plain text, follows
/// the keyboard, and vanishes with its piece, so that it cannot outlast a hand-over.
class Peek : public QWidget {
public:
    explicit Peek(Panel& window);

    void showSoon(const Piece* piece);
    void showNow(const Piece* piece);
    /// Keeps up with a piece that has changed, if that is the one shown.
    void follow(const Piece* piece);
    /// Closes, if that is the piece shown.
    void forget(const Piece* piece);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present();

    Panel& window_;
    QPointer<const Piece> piece_;
    QTimer delay_;
};

} // namespace nevasca::app
