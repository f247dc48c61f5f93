#pragma once

#include "ui/press_filter.hpp"
#include "ui/tooltip.hpp"

namespace nevasca::ui {

class Announcer;
class Button;

/// A screen, or anything that is opened over one.
class Layer : public Panel {
public:
    /// What cannot be seen under it.
    enum class Hides : std::uint8_t { Everything, Sheets, Nothing };

    virtual Hides hides() const { return Hides::Everything; }
    /// It is in the window now.
    virtual void enter() {}
    /// It is about to be removed, though it is deleted only later: it must stop acting.
    virtual void leave() {}
    /// A sheet has opened over it, or closed.
    virtual void setCovered(bool /*covered*/) {}
    /// Whether it has used the key. It is asked only while it is on top.
    virtual bool shortcutPressed(QKeyCombination /*key*/, Press /*press*/) { return false; }
    virtual void rightClick(Press /*press*/) {}
    /// Whether it has used the Escape key.
    virtual bool escape() { return false; }
    /// A click on it has done nothing, or has only shown an explanation.
    virtual void idleClick() {}
    /// Where the keyboard starts.
    virtual QWidget* firstFocus();
};

/// One screen, a stack of sheets over it, and notices.
class Window : public Panel {
public:
    Window();
    ~Window() override { clear(); }

    /// Null while the widget is not yet, or no longer, in a window.
    static Window* of(const QWidget* widget) { return dynamic_cast<Window*>(widget->window()); }

    /// Takes ownership, and retires the old screen and every sheet.
    void showScreen(Layer* screen);
    /// Takes ownership. If a sheet with its object name is open, that and all above it go first.
    void openSheet(Layer* sheet);
    /// Closes it and all above it, and leaves what was under it as it was.
    void closeSheet(const Layer* sheet);
    void closeSheets();

    Layer* screenLayer() const { return stack_.empty() ? nullptr : stack_.front().layer; }
    Layer* topLayer() const { return stack_.empty() ? nullptr : stack_.back().layer; }
    /// The top one; null if only the screen is there.
    Layer* sheet() const { return stack_.size() > 1 ? topLayer() : nullptr; }
    Tooltip& tooltip() { return *tooltip_; }
    PressFilter& pressFilter() { return *pressFilter_; }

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
    /// Called for each key that the PressFilter lets through. Returns whether it is a shortcut.
    virtual bool shortcutPressed(QKeyCombination key, Press press) = 0;

protected:
    /// Deletes the screen and the sheets, while the objects that they refer to still exist.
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
    struct Level {
        Layer* layer;
        QPointer<QWidget> focus{}; ///< where it was when a sheet covered it
    };

    void push(Layer* layer);
    void retireFrom(std::size_t level);
    void closeFrom(std::size_t level);
    void showWhatIsNotHidden();
    void focusTopLayer();
    void showNotice(const QString& passing);
    void showAlarm(bool isFolded);
    void arrangeNotices();

    std::vector<Level> stack_; // the screen first
    Tooltip* tooltip_;
    Button* notice_;
    Button* alarm_;
    QString alarmMessage_;
    QString alarmBrief_;
    QStringList lasting_;
    QTimer noticeTimer_;
    Announcer* announcer_;
    PressFilter* pressFilter_;
    Means means_ = Means::Mouse;
};

/// Whether the widget should draw a focus ring.
bool showsFocus(const QWidget* widget);

} // namespace nevasca::ui
