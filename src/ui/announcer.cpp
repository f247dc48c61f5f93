#include "ui/announcer.hpp"

#include "ui/voice_over.hpp"

#include <QAccessibleWidget>

namespace nevasca::ui {
namespace {

QAccessibleInterface* asNotification(const QString& /*className*/, QObject* object) {
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer != nullptr ? new QAccessibleWidget{announcer, QAccessible::Notification}
                                : nullptr;
}

} // namespace

Announcer::Announcer(Means means, QAccessible::UpdateHandler send) : means_(means), send_(send) {
    QAccessible::installFactory(asNotification); // Qt ignores a repeat
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Announcer::say(const QString& message) {
    hide();
    setAccessibleName(message);
    setVisible(!message.isEmpty());
    if (message.isEmpty() || means_ == Means::Appearing) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event{this, message};
    send_(&event);
#elif defined(Q_OS_MACOS)
    tellVoiceOver(message);
#else
    QAccessibleValueChangeEvent event{this, message}; // Qt makes a UI Automation notification of it
    send_(&event);
#endif
}

} // namespace nevasca::ui

#include "moc_announcer.cpp"
