#include "ui/control.hpp"

#include "ui/shapes.hpp"
#include "ui/window.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyleHints>

namespace nevasca::ui {

Control::Control() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, &Control::act);
    connect(this, &QAbstractButton::toggled, this,
            &Control::act); // a screen reader's way to choose
}

void Control::setChosen(bool chosen) {
    const QSignalBlocker notAnAction{this};
    setCheckable(true);
    setChecked(chosen);
}

void Control::setRefusal(const std::optional<QString>& refusal) {
    if (refusal != refusal_) {
        change(refusal_, refusal);
        setCursor(usable() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        describe();
    }
}

void Control::setExplanation(Explanation explanation) {
    explanation_ = std::move(explanation);
    describe();
}

void Control::describe() {
    const QString sort = explanation_.subtitle.isEmpty() ? QString{} : explanation_.subtitle + u'.';
    const QString text =
        QStringList{sort, explanation_.text, refusal_.value_or("")}.join(u' ').simplified();
    if (text != accessibleDescription()) {
        setAccessibleDescription(text);
        if (Window* window = Window::of(this)) {
            window->tooltip().follow(this);
        }
    }
}

bool Control::invites() const {
    const Window* window = Window::of(this);
    return underMouse() && usable() && action_ && isEnabled() && window != nullptr &&
           window->means() != Means::Touch;
}

void Control::cancelPress() {
    pressIsCancelled_ = true;
    longPress_.stop();
    setDown(false);
}

void Control::act() {
    Window* window = Window::of(this);
    if (window == nullptr || !isVisible()) {
        return;
    }
    if (usable() && action_) {
        window->tooltip().dismiss();
        std::function{action_}(); // a copy, because the callback may replace itself
    } else {
        window->tooltip().showNow(this);
        window->announce(accessibleDescription());
        window->topLayer()->idleClick();
    }
}

bool Control::event(QEvent* event) {
    Window* window = Window::of(this);
    switch (window != nullptr ? event->type() : QEvent::None) {
    case QEvent::FocusIn:
        if (static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason) {
            window->tooltip().showSoon(this);
        }
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        pressIsCancelled_ = false;
        if (window->means() == Means::Touch) {
            longPress_.start(QGuiApplication::styleHints()->mousePressAndHoldInterval(), this);
        }
        break;
    // Not Enter, which a control also gets by appearing under the pointer.
    case QEvent::MouseMove:
        if (static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton &&
            window->means() != Means::Touch) {
            window->tooltip().showSoon(this);
        } else if (pressIsCancelled_) {
            return true;
        }
        break;
    case QEvent::MouseButtonRelease: longPress_.stop(); break;
    case QEvent::Timer:
        if (static_cast<QTimerEvent*>(event)->timerId() == longPress_.timerId()) {
            cancelPress();
            window->tooltip().showNow(this);
        }
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
    case QEvent::Hide:
        if (event->type() == QEvent::Hide ||
            window->means() != Means::Touch) { // stays after a finger lifts, to be read
            window->tooltip().forget(this);
        }
        repaintAfresh();
        break;
    case QEvent::Enter:
    case QEvent::LanguageChange:
    case QEvent::EnabledChange: repaintAfresh(); break;
    default: break;
    }
    return QAbstractButton::event(event);
}

void Control::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& picture =
        painted_.of(this, [this](QPainter& fresh, const QRectF& box) { paint(fresh, box); });
    QPainter painter{this};
    painter.drawPixmap(0, isDown() && usable() && action_ ? 1 : 0, picture);
    if (showsFocus(this)) {
        paintFocus(painter, beginDesign(painter, this));
    }
}

void Control::paintFocus(QPainter& painter, const QRectF& box) const {
    drawFocusRing(painter, box, 11);
}

void Control::keyPressEvent(QKeyEvent* event) { event->ignore(); } // the Window handles every key

} // namespace nevasca::ui
