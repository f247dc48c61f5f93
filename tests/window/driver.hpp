#pragma once

#include "support/manual_clock.hpp"
#include "support/pictures.hpp"
#include "window/shell/main_window.hpp"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace nevasca::test {

/// All that an onlooker or a screen reader gets of the window.
struct Sight {
    QImage picture;
    QString text;
};

/// If they differ, a failure gives the first that do, with their texts or their saved pictures.
Verdict sameSights(const std::vector<Sight>& one, const std::vector<Sight>& other);

/// A person at the real window. Clicks and keys go through the window system, so a widget that is
/// covered or off the screen cannot be used. Whatever cannot be done throws. The game's time passes
/// only as the person waits, and all times are in milliseconds.
class Driver {
public:
    /// Long enough for a press to be fresh, and for the mouse to change hands.
    static constexpr int aWhile = 800;

    /// Instant, silent and in English. Without `root` it has fresh folders of its own.
    explicit Driver(const QString& root = {}, play::Clock* realClock = nullptr);

    window::MainWindow& window() { return *window_; }
    window::Preferences& preferences() { return preferences_; }
    /// Null unless a game or the lesson is in view.
    window::PlayScreen* playScreen() const;
    /// The table; there must be one.
    window::PlayScreen& screen() const;
    const play::Scene& scene() const { return screen().table().scene(); }
    const io::Match& match() const { return screen().game().match(); }
    const rules::Game& game() const { return match().game; }
    const rules::Table& table() const { return game().table(); }
    std::size_t moves() const { return game().record().moves.size(); }
    bool showsHand() const;
    /// A secret hand is about to show.
    bool isWarning() const;
    /// Asks for it, and waits for the warning to end.
    void showHand();
    /// The part of the window that may hold a secret.
    QRect handBar() const;

    /// As a new game; it must have no moves.
    void start(const io::Match& match);
    /// Through a file, as a saved game. Games that were kept before it are forgotten.
    void open(const io::Match& match);
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    void setSpeed(storage::Speed speed) { preferences_.set(&storage::Settings::speed, speed); }

    /// The visible control with that accessible name, object name or label; or null.
    QWidget* find(const QString& name) const;
    /// The first whose accessible name starts so; or null.
    QWidget* findStartingWith(const QString& start) const;
    /// The control that stands for the action; or null.
    ui::Control* controlFor(const play::Gesture& gesture) const {
        return screen().table().binder().controlFor(gesture);
    }
    /// What a screen reader could find in the window.
    QString everythingReadable() const;
    /// For a check: whether either of those finds it.
    Verdict offers(const QString& name) const;
    /// With the mouse out of the way.
    Sight sight();
    QImage picture();

    void wait(int time);
    int now() const { return static_cast<int>(clock_.now().count()); }
    void waitUntil(const std::function<bool()>& done);

    void click(const QString& name);
    void clickStartingWith(const QString& start);
    void click(const QWidget* widget, int after = aWhile);
    void click(const play::Gesture& gesture) { click(controlFor(gesture)); }
    /// On one spot, as fast as a hand can.
    void clickRepeatedly(const QWidget* widget, int times);
    void drag(const QWidget* from, QPoint end);
    void pointAt(const QWidget* widget);
    QPoint pointer() const { return pointer_; }
    void moveMouse(QPoint point);
    void setButton(Qt::MouseButton button, bool down);

    void press(QKeyCombination key, int after = aWhile);
    void setKey(QKeyCombination key, bool down, bool isRepeat = false, quint32 scanCode = 0);
    void type(const QString& text);
    /// Presses Escape, or cancels the file dialog.
    void goBack();
    /// In the file dialog that is open.
    void chooseFile(const QString& path);
    /// As from a file manager, onto the middle of the window.
    void drop(const QString& path) { dropAll({path}); }
    void dropAll(const QStringList& paths);
    /// Until no pack's pictures are being prepared.
    void awaitPictures();
    /// Until all that is saved unasked has been written, or has failed once more.
    void awaitWrites();
    /// The files of the games that are kept.
    QStringList autosaves();
    /// With Tab alone.
    void tabTo(const QWidget* widget);

    enum class By : std::uint8_t { Mouse, Keyboard };
    /// Touches whatever it takes: the hand-over, a card, then its use. It throws no dice
    /// afterwards.
    void commit(const rules::Command& command, By means = By::Mouse);
    /// Throws the dice and watches, until someone decides.
    void watch(By means = By::Mouse);
    void give(const rules::Command& command, By means = By::Mouse);

    /// A point of the window at which a click reaches the widget, if there is one.
    std::optional<QPoint> reach(const QWidget* widget) const;

    /// How many requests to keep the screen awake are in force.
    int wakeLocks = 0;
    /// What the mouse has done so far.
    int presses = 0;
    double travel = 0;

private:
    void use(const play::Gesture& gesture, By means);
    QWidget* findControl(const std::function<bool(const QWidget&)>& isWanted) const;
    void regainFocus();
    QPoint pointOf(const QWidget* widget) const;
    void sendMouse(QEvent::Type type, Qt::MouseButton button);

    QTemporaryDir folder_;
    ManualClock clock_;
    storage::Autosaver autosaver_;
    window::Preferences preferences_;
    std::unique_ptr<window::MainWindow> window_;
    QPoint pointer_;
    Qt::MouseButtons buttons_;
};

/// Lets queued signals, deletions and painting happen.
void settle();

} // namespace nevasca::test
