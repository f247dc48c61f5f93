#pragma once

#include "app/screens/play_screen.hpp"
#include "app/shell/main_window.hpp"

#include <QCoreApplication>
#include <QEvent>
#include <QTemporaryDir>

namespace nevasca::test {

/// A person at the real window. Clicks and keys go through the window system, so a widget that is
/// covered or off the screen cannot be used. Whatever cannot be done throws.
class Driver {
public:
    /// Instant, silent and in English. Without `root` it has fresh folders of its own.
    explicit Driver(const QString& root = {});

    app::MainWindow& window() { return *window_; }
    app::Household& household() { return household_; }
    /// The table; there must be one.
    app::PlayScreen& screen() const;
    const io::Match& match() const { return screen().session().match(); }
    const rules::Game& game() const { return match().game; }
    const rules::Table& table() const { return game().table(); }
    bool showsHand() const;

    /// As a new game; it must have no moves.
    void start(const io::Match& match);
    /// Through a file, as a saved game.
    void open(const io::Match& match);
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    void setSpeed(storage::Speed speed);

    /// The visible widget with that object name, or whose accessible name starts so; or null.
    QWidget* find(const QString& name) const;
    /// What a screen reader could find in the window.
    QString everythingReadable() const;
    QImage picture();

    void click(const QString& name);
    void click(const QWidget* widget);
    /// On one spot, as fast as a hand can.
    void clickRepeatedly(const QWidget* widget, int times);
    void pointAt(const QWidget* widget);
    void press(QKeyCombination key, int millisecondsLater = 600);
    void keyDown(QKeyCombination key, int millisecondsLater = 600);
    void keyUp(QKeyCombination key);
    void type(const QString& text);
    /// With Tab alone.
    void tabTo(const QWidget* widget);

    enum class By : std::uint8_t { Mouse, Keyboard };
    /// Touches whatever it takes: the hand-over, a card, then its use or its target.
    void give(const rules::Command& command, By means = By::Mouse);
    void waitUntil(const std::function<bool()>& done);

    /// A point of the window at which a click reaches the widget, if there is one.
    std::optional<QPoint> reach(const QWidget* widget) const;

private:
    void sendKey(QEvent::Type type, QKeyCombination key, const QString& text = {});

    QTemporaryDir folder_;
    app::Household household_;
    std::unique_ptr<app::MainWindow> window_;
    quint64 keyClock_ = 0;
};

/// Lets queued signals, deletions and painting happen.
void settle();

} // namespace nevasca::test
