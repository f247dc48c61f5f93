#include "window/phones/wake_lock.hpp"

#include "words/contexts.hpp"

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <IOKit/pwr_mgt/IOPMLib.h>
#else
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace nevasca::window {

std::function<void()> keepScreenAwake() {
    //: The system may show this as the reason why the screen stays on
    [[maybe_unused]] const QString reason = PhoneText::tr("A game on phones is in play");
#if defined(Q_OS_WIN)
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    return [] { SetThreadExecutionState(ES_CONTINUOUS); };
#elif defined(Q_OS_MACOS)
    IOPMAssertionID assertion = kIOPMNullAssertionID;
    const CFStringRef name = reason.toCFString();
    IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep,
                                kIOPMAssertionLevelOn, name, &assertion);
    CFRelease(name);
    return [assertion] { IOPMAssertionRelease(assertion); };
#else
    const auto call = [](const QString& method, const QVariantList& arguments) {
        constexpr int patienceMs = 2000;
        const QString saver = "org.freedesktop.ScreenSaver";
        auto message =
            QDBusMessage::createMethodCall(saver, "/org/freedesktop/ScreenSaver", saver, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message, patienceMs);
    };
    return [call,
            cookie = QDBusPendingReply<quint32>{call("Inhibit", {"Nevasca", reason})}]() mutable {
        cookie.waitForFinished();
        if (cookie.isValid()) {
            call("UnInhibit", {cookie.value()});
        }
    };
#endif
}

} // namespace nevasca::window
