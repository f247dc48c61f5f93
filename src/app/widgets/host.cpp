#include "app/widgets/host.hpp"

#include "app/look/shapes.hpp"
#include "app/look/text.hpp"
#include "app/widgets/announcer.hpp"
#include "app/widgets/button.hpp"
#include "app/widgets/focus.hpp"
#include "app/widgets/input_filter.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWindow>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace nevasca::app {
namespace {

void dismiss(QPointer<Layer>& layer) {
    if (Layer* leaving = std::exchange(layer, nullptr)) {
        leaving->leave();
        retire(leaving);
    }
}

/// glibc keeps the holes that a screen's pictures leave in the heap, and they add up over games.
void returnFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace

QWidget* Layer::firstFocus() { return nextStop(this, nullptr, true); }

void Layer::announce(const QString& message) const {
    if (Host* host = Host::of(this)) {
        host->announce(message);
    }
}

Host::Host()
    : peek_(new Peek{*this}), notice_(add<Button>({}, QString{}, Button::Notice)),
      announcer_(add<Announcer>({0, 0, 2, 2})), input_(new InputFilter{*this}) {
    setMinimumSize(1024, 640);
    resize(designSize.toSize());

    notice_->setObjectName("notice");
    notice_->hide();
    notice_->onClick([this] { notice_->hide(); });
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(6000);
    connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
}

Host::~Host() {
    // While the window that they refer to is still whole.
    delete sheet_;
    delete screen_;
}

void Host::setScreenLayer(Layer* screen) {
    dismiss(sheet_);
    dismiss(screen_);
    screen_ = screen;
    connect(screen, &QObject::destroyed, this, &returnFreeMemory, Qt::QueuedConnection);
    adopt(screen, room());
    screen->lower();
    announce({});
    focusTopLayer();
}

void Host::openSheet(Layer* sheet) {
    if (!sheet_) {
        focusUnderSheet_ = focusWidget();
    }
    dismiss(sheet_);
    sheet_ = sheet;
    screen_->hold(false);
    screen_->finishMotion();
    screen_->setEnabled(false);
    adopt(sheet, room());
    notice_->raise();
    focusTopLayer();
    announce(sheet->accessibleName());
}

void Host::closeSheet() {
    if (sheet_) {
        dismiss(sheet_);
        screen_->setEnabled(true);
        focusTopLayer();
        if (focusUnderSheet_ && focusUnderSheet_->isVisible()) {
            focusUnderSheet_->setFocus();
        }
    }
}

void Host::focusTopLayer() {
    peek_->dismiss();
    if (QWidget* first = topLayer()->firstFocus()) {
        first->setFocus();
    }
}

void Host::notify(const QString& message, bool lasting) {
    notice_->setLabel(message);
    arrange();
    notice_->raise();
    notice_->show();
    lasting ? noticeTimer_.stop() : noticeTimer_.start();
    announce(message);
}

void Host::announce(const QString& message) {
    // It interrupts what was being said about the focus, so it ends by naming that again.
    const QWidget* focused = message.isEmpty() ? nullptr : focusWidget();
    announcer_->say(focused != nullptr ? message + u'\n' + focused->accessibleName() : message);
}

void Host::setUsesKeyboard(bool uses) {
    if (std::exchange(usesKeyboard_, uses) != uses && focusWidget() != nullptr) {
        focusWidget()->update();
    }
}

void Host::restyle() {
    QEvent change{QEvent::LanguageChange};
    QCoreApplication::sendEvent(this, &change);
    rescale();
}

void Host::arrange() {
    for (Layer* layer : {screen_.data(), sheet_.data()}) {
        if (layer != nullptr) {
            place(layer, room());
        }
    }
    constexpr double width = 720;
    const double height = std::min(300.0, textHeight(notice_->label(), width - 30, {17}) + 26);
    place(notice_, {room().center().x() - width / 2 - 104, 4, width, height});
}

void Host::resizeEvent(QResizeEvent* /*event*/) {
    peek_->dismiss();
    rescale();
}

void Host::showEvent(QShowEvent* /*event*/) { windowHandle()->installEventFilter(input_); }

void Host::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        if (notice_->isVisible() || peek_->isVisible()) {
            notice_->hide();
            peek_->dismiss();
        } else if (!topLayer()->escape()) {
            closeSheet();
        }
    } else if (QWidget* target = neighbourOf(topLayer(), focusWidget(), event->key())) {
        target->setFocus(Qt::TabFocusReason);
    }
}

bool Host::focusNextPrevChild(bool next) {
    QWidget* target = topLayer() != nullptr ? nextStop(topLayer(), focusWidget(), next) : nullptr;
    if (target != nullptr) {
        target->setFocus(Qt::TabFocusReason);
    }
    return target != nullptr;
}

bool showsFocus(const QWidget* widget) {
    const Host* host = Host::of(widget);
    return widget->hasFocus() && host != nullptr && host->usesKeyboard();
}

} // namespace nevasca::app
