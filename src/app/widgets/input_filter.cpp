#include "app/widgets/input_filter.hpp"

#include "app/widgets/host.hpp"

#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QMouseEvent>

namespace nevasca::app {
namespace {

constexpr quint64 clickBurstMs = 400;
constexpr double clickBurstPixels = 12;
constexpr quint64 keyBurstMs = 250;

/// Keys that have passed through a screen reader arrive with no time stamp.
quint64 timeOf(const QKeyEvent& event) {
    return event.timestamp() != 0 ? event.timestamp() : QDeadlineTimer::current().deadline();
}

} // namespace

InputFilter::InputFilter(Host& host) : QObject(&host), host_(host) {}

bool InputFilter::eventFilter(QObject* /*window*/, QEvent* event) {
    Layer* layer = host_.topLayer();
    if (layer == nullptr) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress: return mousePressed(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() != Qt::RightButton) {
            return swallowingClick_;
        }
        layer->hold(event->type() != QEvent::MouseButtonRelease);
        return true;
    case QEvent::KeyPress: return keyPressed(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event);
            key->key() == Qt::Key_H && !key->isAutoRepeat()) {
            layer->hold(false);
        }
        return false;
    case QEvent::FocusOut: // the release will go to another window
        layer->hold(false);
        return false;
    default: return false;
    }
}

bool InputFilter::mousePressed(const QMouseEvent& event) {
    host_.setUsesKeyboard(false);
    if (event.button() == Qt::RightButton) {
        host_.topLayer()->hold(true);
        return true; // or its widget would grab the mouse, and with it the left clicks
    }
    const bool finishedMotion = host_.topLayer()->finishMotion();
    const bool inBurst = event.timestamp() - lastClickTime_ < clickBurstMs &&
                         (event.position() - lastClickPlace_).manhattanLength() < clickBurstPixels;
    lastClickTime_ = event.timestamp();
    lastClickPlace_ = event.position();
    const auto* piece = dynamic_cast<Piece*>(host_.childAt(event.position().toPoint()));
    swallowingClick_ = (finishedMotion || inBurst) && piece != nullptr && !piece->repeatable();
    return swallowingClick_;
}

Piece* InputFilter::pieceForKey(const QKeyEvent& event) const {
    const int key = event.key();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        return dynamic_cast<Piece*>(host_.focusWidget());
    }
    // Shift is left out because some layouts need it for the digits.
    const QKeyCombination pressed{event.modifiers() & (Qt::ControlModifier | Qt::AltModifier),
                                  static_cast<Qt::Key>(key)};
    for (QAbstractButton* button : host_.topLayer()->findChildren<QAbstractButton*>()) {
        auto* piece = dynamic_cast<Piece*>(button);
        if (piece != nullptr && key != Qt::Key_unknown && piece->key() == pressed &&
            piece->isVisible()) {
            return piece;
        }
    }
    return nullptr;
}

bool InputFilter::keyPressed(const QKeyEvent& event) {
    host_.setUsesKeyboard(true);
    const bool finishedMotion = !event.isAutoRepeat() && host_.topLayer()->finishMotion();
    const quint64 now = timeOf(event);
    const bool inBurst = event.key() == lastKey_ && now - lastKeyTime_ < keyBurstMs;
    lastKey_ = event.key();
    lastKeyTime_ = now;
    if (event.key() == Qt::Key_H && !event.isAutoRepeat()) {
        host_.topLayer()->hold(true);
    }
    Piece* piece = pieceForKey(event);
    if (piece == nullptr) {
        return false;
    }
    // A shortcut means the same after an animation as before it; Space and Return may not.
    const bool misaimed = finishedMotion && piece->key().key() != event.key();
    if (!event.isAutoRepeat() && (piece->repeatable() || !(misaimed || inBurst))) {
        piece->click();
    }
    return true;
}

} // namespace nevasca::app
