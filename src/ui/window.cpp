#include "ui/window.hpp"

#include "ui/announcer.hpp"
#include "ui/button.hpp"
#include "ui/focus.hpp"
#include "ui/text.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QWindow>

#include <ranges>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace nevasca::ui {
namespace {

/// glibc does not return the heap that a screen's pictures free, and it adds up over games.
void returnFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void focusByKey(QWidget* target) {
    target->setFocus(Qt::TabFocusReason);
    for (QWidget* above = target->parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(target);
        }
    }
}

} // namespace

QWidget* Layer::firstFocus() { return nextStop(this, nullptr, true); }

Window::Window()
    : tooltip_(new Tooltip{*this}), notice_(add<Button>()), alarm_(add<Button>()),
      announcer_(add<Announcer>()), pressFilter_(new PressFilter{*this}) {
    setMinimumSize(480, 400);
    resize(landscapeSize.toSize());
    announcer_->resize(2, 2);
    notice_->setObjectName("notice");
    notice_->setRole(Button::Notice);
    notice_->hide();
    notice_->onClick([this] {
        lasting_.clear();
        notice_->hide();
    });
    alarm_->setObjectName("alarm");
    alarm_->setRole(Button::Alarm);
    alarm_->hide();
    alarm_->onClick([this] { showAlarm(alarm_->label() != alarmBrief_); });
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(6000);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] { showNotice({}); });
}

void Window::clear() {
    if (windowHandle() != nullptr) {
        windowHandle()->removeEventFilter(pressFilter_);
    }
    retireFrom(0);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Window::showScreen(Layer* screen) {
    retireFrom(0);
    connect(screen, &QObject::destroyed, this, &returnFreeMemory, Qt::QueuedConnection);
    announce({});
    push(screen);
    screen->lower();
}

void Window::openSheet(Layer* sheet) {
    const auto namesake = std::ranges::find_if(stack_, [&](const Level& level) {
        return !sheet->objectName().isEmpty() && level.layer->objectName() == sheet->objectName();
    });
    if (namesake != stack_.end()) {
        retireFrom(namesake - stack_.begin());
    } else {
        stack_.back().focus = focusWidget();
        topLayer()->setEnabled(false);
        topLayer()->setCovered(true);
    }
    push(sheet);
    notice_->raise();
    alarm_->raise();
    announce(sheet->accessibleName());
}

void Window::closeSheet(const Layer* sheet) {
    closeFrom(std::ranges::find(stack_, sheet, &Level::layer) - stack_.begin());
}

void Window::closeSheets() { closeFrom(1); }

void Window::push(Layer* layer) {
    stack_.push_back({layer});
    layer->setParent(this);
    place(layer, room());
    layer->enter();
    showWhatIsNotHidden();
    focusTopLayer();
}

void Window::retireFrom(std::size_t level) {
    if (focusWidget() != nullptr) {
        focusWidget()->clearFocus(); // or Qt would pass it on, and scroll the sheet below
    }
    while (stack_.size() > level) {
        Layer* leaving = topLayer();
        stack_.pop_back();
        leaving->leave();
        retire(leaving);
    }
}

void Window::closeFrom(std::size_t level) {
    if (level >= stack_.size()) {
        return;
    }
    retireFrom(level);
    topLayer()->setEnabled(true);
    showWhatIsNotHidden();
    const QPointer<QWidget> formerFocus = stack_.back().focus;
    const auto refocus = [&] {
        if (formerFocus && formerFocus->isVisible() && formerFocus->isEnabled()) {
            formerFocus->setFocus();
        }
    };
    // A sheet that builds itself again keeps the focus in its place; a table moves it.
    focusTopLayer();
    refocus();
    topLayer()->setCovered(false);
    refocus();
}

void Window::showWhatIsNotHidden() {
    using enum Layer::Hides;
    Layer::Hides hidden = Nothing;
    for (const auto& level : stack_ | std::views::reverse) {
        const Layer::Hides own = level.layer->hides();
        level.layer->setVisible(hidden == Nothing || (hidden == Sheets && own == Everything));
        hidden = std::min(hidden, own);
    }
}

void Window::focusTopLayer() {
    tooltip_->dismiss();
    if (QWidget* first = topLayer()->firstFocus()) {
        first->setFocus();
    }
}

void Window::notify(const QString& message, bool lasting) {
    if (lasting && !lasting_.contains(message)) {
        lasting_ << message;
    }
    showNotice(lasting ? QString{} : message);
    if (lasting) {
        noticeTimer_.stop();
    } else {
        noticeTimer_.start();
    }
    announce(message);
}

void Window::showNotice(const QString& passing) {
    notice_->setLabel((lasting_.join(u'\n') + u'\n' + passing).trimmed());
    notice_->setVisible(!notice_->label().isEmpty());
    notice_->raise();
    arrangeNotices();
}

void Window::setAlarm(const QString& message, const QString& brief) {
    if (message == alarmMessage_) {
        return;
    }
    alarmMessage_ = message;
    alarmBrief_ = brief;
    showAlarm(false);
    announce(message);
}

void Window::showAlarm(bool isFolded) {
    alarm_->setLabel(isFolded ? alarmBrief_ : alarmMessage_);
    alarm_->setAccessibleDescription(isFolded ? alarmMessage_ : QString{});
    alarm_->setVisible(!alarmMessage_.isEmpty());
    alarm_->raise();
    arrangeNotices();
}

void Window::announce(const QString& message) {
    // An announcement interrupts the reading of the focused widget, so repeat its name at the end.
    const QWidget* focused = message.isEmpty() ? nullptr : focusWidget();
    announcer_->say(focused != nullptr ? message + u'\n' + focused->accessibleName() : message);
}

void Window::setMeans(Means means) {
    if (means != means_ && focusWidget() != nullptr) {
        focusWidget()->update();
    }
    means_ = means;
}

bool Window::escape() {
    if (notice_->isVisible() || tooltip_->isVisible()) {
        notice_->click();
        tooltip_->dismiss();
        return true;
    }
    return topLayer()->escape();
}

void Window::restyle() {
    QEvent change{QEvent::LanguageChange};
    QCoreApplication::sendEvent(this, &change);
    arrange();
}

void Window::arrange() {
    tooltip_->dismiss();
    for (const Level& level : stack_) {
        place(level.layer, room());
    }
    arrangeNotices();
}

void Window::arrangeNotices() {
    constexpr double widest = 720;
    const double left = std::max(8.0, room().center().x() - widest / 2 - 104);
    double top = 4;
    for (Button* notice : {alarm_, notice_}) {
        const bool isFolded = notice == alarm_ && alarm_->label() == alarmBrief_;
        const double width = isFolded ? textWidth(alarmBrief_, style::body) + 40 : widest;
        const double height =
            std::min(300.0, textHeight(notice->label(), width - 30, style::body) + 26);
        place(notice, {left + widest - width, top, width, height});
        top += notice->isHidden() ? 0 : height + 4;
    }
}

void Window::showEvent(QShowEvent* /*event*/) { windowHandle()->installEventFilter(pressFilter_); }

void Window::keyPressEvent(QKeyEvent* event) {
    if (QWidget* target = neighbourOf(topLayer(), focusWidget(), event->key())) {
        focusByKey(target);
    }
}

bool Window::focusNextPrevChild(bool next) {
    QWidget* target = topLayer() != nullptr ? nextStop(topLayer(), focusWidget(), next) : nullptr;
    if (target != nullptr) {
        focusByKey(target);
    }
    return target != nullptr;
}

bool showsFocus(const QWidget* widget) {
    const Window* window = Window::of(widget);
    return widget->hasFocus() && window != nullptr && window->means() == Means::Keyboard;
}

} // namespace nevasca::ui
