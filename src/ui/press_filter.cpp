#include "ui/press_filter.hpp"

#include "ui/window.hpp"

#include <QAbstractSlider>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QOperatingSystemVersion>
#include <QScopedValueRollback>
#include <QStyleHints>

#include <string_view>

namespace nevasca::ui {
namespace {

/// The debounce time. No finger is this fast, but X11's key auto-repeat can be.
constexpr quint64 bounceMs = 25;
constexpr int shortestBurstMs = 400;
constexpr double burstPixels = 12;
/// Someone who clicks this often, and in one place, is not reading what lies under the pointer.
constexpr quint64 impatientMs = 1500;

/// Input that has passed through a screen reader arrives with no time stamp.
quint64 timeOf(const QInputEvent& event) {
    return event.timestamp() != 0 ? event.timestamp() : QDeadlineTimer::current().deadline();
}

/// What a US keyboard has in that place, or 0.
char usKeyOf(const QKeyEvent& event) {
    const auto lookUp = [](std::string_view keys, quint32 code) {
        return code < keys.size() ? keys[code] : ' ';
    };
    char key = lookUp("          1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM",
                      event.nativeScanCode()); // X11, Wayland
    if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        key = lookUp("  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM", event.nativeScanCode());
    } else if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        key = lookUp("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM", event.nativeVirtualKey());
    }
    return key == ' ' ? '\0' : key;
}

} // namespace

Qt::Key latinKeyOf(const QKeyEvent& event) {
    const char us = usKeyOf(event);
    const bool isForeign = event.key() > Qt::Key_ydiaeresis &&
                           (event.key() < Qt::Key_Escape || event.key() == Qt::Key_unknown);
    return static_cast<Qt::Key>(us != 0 && (isForeign || QChar::isDigit(us)) ? us : event.key());
}

PressFilter::PressFilter(Window& window) : QObject(&window), window_(window) {}

std::optional<Press> PressFilter::classify(Trace& last, int what, quint64 now) {
    const auto burstMs = static_cast<quint64>(
        std::max(shortestBurstMs, QGuiApplication::styleHints()->mouseDoubleClickInterval()));
    const Trace before = std::exchange(last, {what, now, now});
    if (before.pressed != 0 && now - before.released < bounceMs) {
        return std::nullopt;
    }
    return before.pressed != 0 && before.what == what && now - before.pressed <= burstMs
               ? Press::Quick
               : Press::Fresh;
}

bool PressFilter::eventFilter(QObject* target, QEvent* event) {
    switch (window_.topLayer() != nullptr && !resending_ ? event->type() : QEvent::None) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return filterMouse(target, *static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return filterKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut: // the releases will go to another window
        keysDown_.clear();
        buttonsDown_ = {};
        holdingControl_ = false;
        reportHeld();
        emit releaseLost();
        return false;
    default: return false;
    }
}

bool PressFilter::filterMouse(QObject* target, const QMouseEvent& event) {
    const bool isTouch = event.deviceType() == QInputDevice::DeviceType::TouchScreen;
    const bool isPress = event.type() == QEvent::MouseButtonPress;
    if (isPress || (event.type() == QEvent::MouseMove && window_.means() == Means::Touch)) {
        window_.setMeans(isTouch ? Means::Touch : Means::Mouse);
    }
    if ((event.position() - lastClick_).manhattanLength() >= burstPixels) {
        hasLeftLastClick_ = true;
    }
    if (event.type() == QEvent::MouseMove && (buttonsDown_ & ~event.buttons() & Qt::LeftButton)) {
        holdingControl_ = false;
        emit releaseLost();
    }
    if (isTouch && event.button() == Qt::RightButton) {
        return true; // Windows turns a long touch into a right click
    }
    if (isPress) {
        const bool admitted = admitsPress(event);
        if (event.button() == Qt::LeftButton) {
            swallowingClick_ = !admitted;
        }
    } else if (event.type() == QEvent::MouseButtonRelease) {
        buttons_[static_cast<int>(event.button())].released = timeOf(event);
        holdingControl_ = holdingControl_ && event.button() != Qt::LeftButton;
    }
    if (buttonsDown_ != event.buttons()) {
        buttonsDown_ = event.buttons();
        reportHeld();
    }
    if (event.button() != Qt::NoButton && (event.button() != Qt::LeftButton || swallowingClick_)) {
        return true;
    }
    if ((event.buttons() & ~Qt::LeftButton) == 0) {
        return false;
    }
    // Hide the other buttons from widgets, which would take the left one for a second finger.
    QMouseEvent leftAlone{event.type(),          event.position(),
                          event.scenePosition(), event.globalPosition(),
                          event.button(),        event.buttons() & Qt::LeftButton,
                          event.modifiers(),     event.pointingDevice()};
    const QScopedValueRollback once{resending_, true};
    QCoreApplication::sendEvent(target, &leftAlone);
    return true;
}

bool PressFilter::admitsPress(const QMouseEvent& event) {
    Trace& last = buttons_[static_cast<int>(event.button())];
    const bool hasMoved = std::exchange(hasLeftLastClick_, false);
    const bool repeatsInPlace = !hasMoved && timeOf(event) - last.pressed < impatientMs;
    lastClick_ = event.position();
    const std::optional<Press> press =
        classify(last, last.what + (hasMoved ? 1 : 0), timeOf(event));
    if (event.button() != Qt::LeftButton) {
        if (event.button() == Qt::RightButton && press) {
            window_.topLayer()->rightClick(*press);
        }
        return false;
    }
    window_.tooltip().dismiss();
    QWidget* under = window_.childAt(event.position().toPoint());
    const auto* control = dynamic_cast<Control*>(under);
    if (!isAimedAt(control, repeatsInPlace)) {
        return false;
    }
    if (control != nullptr && control->isForHolding && window_.means() == Means::Mouse) {
        holdingControl_ = true;
        return false;
    }
    const bool takesBursts = control != nullptr
                                 ? control->takesBursts
                                 : qobject_cast<QLineEdit*>(under) != nullptr ||
                                       qobject_cast<QAbstractSlider*>(under) != nullptr;
    return press == Press::Fresh || (press && takesBursts);
}

/// A click that repeats the last one is not aimed at a different move that has come under it.
bool PressFilter::isAimedAt(const Control* control, bool repeatsInPlace) {
    const QString move = control != nullptr ? control->moveName : QString{};
    if (repeatsInPlace && !move.isEmpty() && move != lastMove_) {
        return false;
    }
    lastMove_ = move;
    return true;
}

bool PressFilter::filterKey(const QKeyEvent& event) {
    const Qt::Key key = latinKeyOf(event);
    const quint32 place =
        event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(key);
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) {
            keys_[place].released = timeOf(event);
            keysDown_.remove(place);
            if (key == Qt::Key_Shift) { // Windows sends one release for two held Shifts
                keysDown_.removeIf([](const auto& held) { return held.value() == Qt::Key_Shift; });
            }
            reportHeld();
        }
        return false;
    }
    const bool isChord =
        (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0;
    const std::optional<Press> press = classify(keys_[place], key, timeOf(event));
    const bool counts = press && !event.isAutoRepeat() && !keysDown_.contains(place);
    keysDown_[place] = isChord ? 0 : key;
    reportHeld();
    if (key != Qt::Key_Shift) {
        window_.setMeans(Means::Keyboard);
    }

    QWidget* focused = window_.focusWidget();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        auto* control = dynamic_cast<Control*>(focused);
        if (control != nullptr && counts && (press == Press::Fresh || control->takesBursts)) {
            control->click();
        }
        return control != nullptr;
    }
    const bool isCommandKey = key == Qt::Key_Escape || (isChord && key == Qt::Key_Q) ||
                              (key >= Qt::Key_F1 && key <= Qt::Key_F35);
    if (qobject_cast<QLineEdit*>(focused) != nullptr && !isCommandKey) {
        return false;
    }
    // Shift alone is left out: a screen may have it held down, and some layouts need it for the
    // digits.
    const Qt::KeyboardModifiers modifiers =
        isChord ? event.modifiers() & ~Qt::KeypadModifier : Qt::NoModifier;
    return counts && window_.shortcutPressed(QKeyCombination{modifiers, key}, *press);
}

void PressFilter::forgetKeys() {
    const bool isShiftDown = QGuiApplication::queryKeyboardModifiers().testFlag(Qt::ShiftModifier);
    keysDown_.removeIf(
        [&](const auto& held) { return held.value() != Qt::Key_Shift || !isShiftDown; });
    reportHeld();
}

void PressFilter::reportHeld() {
    emit heldChanged({keysDown_.values(), buttonsDown_, holdingControl_});
}

} // namespace nevasca::ui

#include "moc_press_filter.cpp"
