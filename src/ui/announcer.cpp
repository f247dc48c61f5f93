#include "ui/announcer.hpp"

#include <QAccessibleWidget>
#include <QOperatingSystemVersion>

namespace nevasca::ui {
namespace {

QAccessibleInterface* asNotification(const QString& /*className*/, QObject* object) {
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer != nullptr ? new QAccessibleWidget{announcer, QAccessible::Notification}
                                : nullptr;
}

} // namespace

Announcer::Announcer() {
    QAccessible::installFactory(asNotification); // Qt ignores a repeat
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Announcer::say(const QString& message) {
    hide();
    setAccessibleName(message);
    setVisible(!message.isEmpty());
    constexpr auto system = QOperatingSystemVersion::currentType();
    if (!message.isEmpty() &&
        (system == QOperatingSystemVersion::Windows || system == QOperatingSystemVersion::MacOS)) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event{this, message};
#else
        QAccessibleValueChangeEvent event{this, message}; // Windows speaks it as a notification
#endif
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace nevasca::ui
