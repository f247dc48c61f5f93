#pragma once

#include <QWidget>

namespace nevasca::ui {

/// Speaks through a screen reader. On Linux it is an invisible notification, which is read each
/// time that it appears. Windows and macOS ignore that, and get an event of their own.
class Announcer : public QWidget {
    Q_OBJECT

public:
    Announcer();

    /// An empty message only takes away the last one.
    void say(const QString& message);
};

} // namespace nevasca::ui
