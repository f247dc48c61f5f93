#include "app/widgets/announcer.hpp"

#include <QAccessibleWidget>

namespace nevasca::app {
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
}

} // namespace nevasca::app
