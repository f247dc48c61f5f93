#pragma once

#include <QWidget>

namespace nevasca::app {

/// An invisible notification, which screen readers speak each time that it appears. Qt 6.4 has no
/// announcement event, and its events for a changed name carry no text for Orca to speak.
class Announcer : public QWidget {
    Q_OBJECT

public:
    Announcer();

    /// An empty message only takes away the last one.
    void say(const QString& message);
};

} // namespace nevasca::app
