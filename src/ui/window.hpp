#pragma once

#include "ui/input_gate.hpp"
#include "ui/tooltip.hpp"

namespace nevasca::ui {

class Announcer;
class Button;

/// What fills the window, or lies over that.
class Layer : public Panel {
public:
    /// It is in the window now.
    virtual void enter() {}
    /// It is about to be removed, though it is deleted only later: it must stop acting.
    virtual void leave() {}
    /// A sheet has opened over it, or closed.
    virtual void setCovered(bool /*covered*/) {}
    /// Whether it has used the Escape key.
    virtual bool escape() { return false; }
    /// A click on it has done nothing, or has only shown an explanation.
    virtual void idleClick() {}
    /// Where the keyboard starts.
    virtual QWidget* firstFocus();
};

/// One screen, at most one sheet over it, and notices.
class Window : public Panel {
public:
    Window();
    ~Window() override { clear(); }

    /// Null while the widget is not yet, or no longer, in a window.
    static Window* of(const QWidget* widget) { return dynamic_cast<Window*>(widget->window()); }

    /// Both take ownership, and retire what they replace.
    void showScreen(Layer* screen);
    void openSheet(Layer* sheet);
    void closeSheet();

    Layer* screenLayer() const { return screen_; }
    Layer* sheet() const { return sheet_; }
    Layer* topLayer() const { return sheet_ ? sheet_ : screen_; }
    Tooltip& tooltip() { return *tooltip_; }
    InputGate& gate() { return *gate_; }

    /// Shows a message for a few seconds. A `lasting` one stays until it is clicked, above any
    /// others.
    void notify(const QString& message, bool lasting = false);
    /// Shows what is wrong until it is called with no `message`. A click folds it down to `brief`.
    void setAlarm(const QString& message, const QString& brief);
    /// For screen readers alone. An empty message takes away the last one.
    void announce(const QString& message);

    /// What was last used. The focus is drawn only for the keyboard, and a finger has no hover.
    Means means() const { return means_; }
    void setMeans(Means means);
    /// From the gate. Returns whether the key has a meaning.
    virtual bool shortcutPressed(QKeyCombination key, Press press) = 0;

protected:
    /// Deletes the screen and the sheet, while all that they refer to is still whole.
    void clear();
    /// Closes a notice, an explanation or a sheet, and says whether there was any.
    bool escape();
    /// Has every widget reword and repaint itself.
    void restyle();

    void arrange() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void enter(Layer* layer);
    void focusTopLayer();
    void showNotice(const QString& passing);
    void showAlarm(bool isFolded);
    void arrangeNotices();

    QPointer<Layer> screen_;
    QPointer<Layer> sheet_;
    QPointer<QWidget> focusUnderSheet_;
    Tooltip* tooltip_;
    Button* notice_;
    Button* alarm_;
    QString alarmMessage_;
    QString alarmBrief_;
    QStringList lasting_;
    QTimer noticeTimer_;
    Announcer* announcer_;
    InputGate* gate_;
    Means means_ = Means::Mouse;
};

/// Whether the widget should draw a focus ring.
bool showsFocus(const QWidget* widget);

} // namespace nevasca::ui
