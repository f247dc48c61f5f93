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

Announcer::Announcer(Means means) : means_(means) {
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
    QAccessible::updateAccessibility(&event);
#elif defined(Q_OS_MACOS)
    tellVoiceOver(message);
#else
    QAccessibleValueChangeEvent event{this, message}; // Qt makes a UI Automation notification of it
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace nevasca::ui
