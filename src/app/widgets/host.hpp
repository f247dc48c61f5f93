#pragma once

#include "app/widgets/panel.hpp"
#include "app/widgets/peek.hpp"

#include <QPointer>

namespace nevasca::app {

class Announcer;
class Button;
class InputFilter;

/// What fills the window, or lies over that.
class Layer : public Panel {
public:
    /// Jumps to the end of any animation, and says whether there was one.
    virtual bool finishMotion() { return false; }
    /// H or the right mouse button went down or came up.
    virtual void hold(bool /*held*/) {}
    /// Whether it has used the Escape key.
    virtual bool escape() { return false; }
    /// It is about to be removed, though it is deleted only later: it must stop acting.
    virtual void leave() {}
    /// Where the keyboard starts.
    virtual QWidget* firstFocus();

protected:
    /// For screen readers, if the layer is still in a window.
    void announce(const QString& message) const;
};

/// The window's machinery: one screen, at most one sheet over it, previews and notices.
class Host : public Panel {
public:
    Host();
    ~Host() override;

    /// Null while the widget is not yet, or no longer, in a window.
    static Host* of(const QWidget* widget) { return dynamic_cast<Host*>(widget->window()); }

    /// Both take ownership, and retire what they replace.
    void setScreenLayer(Layer* screen);
    void openSheet(Layer* sheet);
    void closeSheet();

    Layer* screenLayer() const { return screen_; }
    Layer* sheet() const { return sheet_; }
    Layer* topLayer() const { return sheet_ ? sheet_ : screen_; }
    Peek& peek() { return *peek_; }

    /// Shows a message until it is clicked or, unless it is `lasting`, for a few seconds.
    void notify(const QString& message, bool lasting = false);
    /// For screen readers alone. An empty message takes away the last one.
    void announce(const QString& message);

    /// The focus is drawn only while the keyboard is in use.
    bool usesKeyboard() const { return usesKeyboard_; }
    void setUsesKeyboard(bool uses);

protected:
    /// Has every widget reword and repaint itself.
    void restyle();

    void arrange() override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void focusTopLayer();

    QPointer<Layer> screen_;
    QPointer<Layer> sheet_;
    QPointer<QWidget> focusUnderSheet_;
    Peek* peek_;
    Button* notice_;
    QTimer noticeTimer_;
    Announcer* announcer_;
    InputFilter* input_;
    bool usesKeyboard_ = false;
};

/// Whether the widget should draw a focus ring.
bool showsFocus(const QWidget* widget);

} // namespace nevasca::app
