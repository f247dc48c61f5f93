#pragma once

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace nevasca::app {

class Host;
class Piece;

/// Sees input before any widget does. It presses pieces for their keys, reports what is held to
/// look at a hand, and lets only the first click or key of a burst act. A click or key that
/// finishes an animation counts as part of a burst, because it was aimed at a table now gone.
class InputFilter : public QObject {
public:
    explicit InputFilter(Host& host);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    bool mousePressed(const QMouseEvent& event);
    bool keyPressed(const QKeyEvent& event);
    Piece* pieceForKey(const QKeyEvent& event) const;

    Host& host_;
    quint64 lastClickTime_ = 0;
    QPointF lastClickPlace_{-100, -100};
    bool swallowingClick_ = false;
    quint64 lastKeyTime_ = 0;
    int lastKey_ = 0;
};

} // namespace nevasca::app
