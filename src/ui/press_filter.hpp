#pragma once

#include <QHash>
#include <QKeyCombination>
#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace nevasca::ui {

class Control;
class Window;

enum class Means : std::uint8_t { Mouse, Keyboard, Touch };

/// A repeat or a bounce is no press at all, and never gets this far.
enum class Press : std::uint8_t {
    Fresh,
    Quick, ///< the second or a later one of a burst, such as a double click
};

/// The keys and buttons that are held down.
struct Held {
    QList<int> keys; ///< 0 for one that is part of a chord
    Qt::MouseButtons buttons;
    bool control = false; ///< the left button is on a Control that is for holding
};

/// Sees every key and button before any widget does. It drops bounces and repeats, tells a fresh
/// press from one of a burst, and tracks what is held.
class PressFilter : public QObject {
    Q_OBJECT

public:
    explicit PressFilter(Window& window);
    /// Emits heldChanged(), for a listener who has just arrived.
    void reportHeld();
    /// Takes every key to be up, except a Shift that the system says is down. Windows and macOS
    /// lose some releases for good.
    void forgetKeys();

signals:
    void heldChanged(const nevasca::ui::Held& held);
    /// The left button is up, but no widget will hear of it.
    void releaseLost();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    /// The latest press of a key or a button.
    struct Trace {
        int what = 0;
        quint64 pressed = 0;
        quint64 released = 0;
    };

    /// Nothing for a bounce.
    static std::optional<Press> classify(Trace& last, int what, quint64 now);
    bool filterMouse(QObject* target, const QMouseEvent& event);
    bool admitsPress(const QMouseEvent& event);
    bool isAimedAt(const Control* control, bool repeatsInPlace);
    bool filterKey(const QKeyEvent& event);

    Window& window_;
    QHash<quint32, Trace> keys_;
    QHash<quint32, int> keysDown_;
    QHash<int, Trace> buttons_;
    Qt::MouseButtons buttonsDown_;
    QPointF lastClick_;
    bool hasLeftLastClick_ = true;
    QString lastMove_; // of the control that the last click went to
    bool swallowingClick_ = false;
    bool holdingControl_ = false;
    bool resending_ = false;
};

/// The key as a US keyboard names it, if the layout has no Latin letter or no digit there.
Qt::Key latinKeyOf(const QKeyEvent& event);

} // namespace nevasca::ui
