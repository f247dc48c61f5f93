#pragma once

#include <QAccessible>
#include <QWidget>

#include <cstdint>

namespace nevasca::ui {

/// Speaks through a screen reader. It is an invisible notification.
class Announcer : public QWidget {
    Q_OBJECT

public:
    /// Orca reads a notification each time that it appears. Only its recent versions hear an
    /// announcement event, and would then say it twice. Windows and macOS hear only the event.
    enum class Means : std::uint8_t { Appearing, Event };
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    static constexpr Means systemMeans = Means::Event;
#else
    static constexpr Means systemMeans = Means::Appearing;
#endif

    explicit Announcer(Means means = systemMeans,
                       QAccessible::UpdateHandler send = QAccessible::updateAccessibility);

    /// An empty message only takes away the last one.
    void say(const QString& message);

private:
    Means means_;
    QAccessible::UpdateHandler send_;
};

} // namespace nevasca::ui
