#pragma once

// Everything is measured and painted in design units, so that it grows with the window.

#include <QWidget>

#include <vector>

class QPainter;

namespace nevasca::ui {

/// A window is at least one of these sizes in design units: whichever gives the larger scale.
inline constexpr QSizeF landscapeSize{1280, 720};
inline constexpr QSizeF portraitSize{800, 1240};

bool isPortrait(const QWidget* widget);
/// Logical pixels to a design unit.
double unitOf(const QWidget* widget);
/// Switches `painter` to design units, and returns the widget's rectangle in them.
QRectF beginDesign(QPainter& painter, const QWidget* widget);
/// Where the widget lies in its window, in the window's design units.
QRectF boundsOf(const QWidget* widget);
/// Removes a widget, even from inside its own click. Screen readers lose it at once.
void retire(QWidget* widget);

/// A widget that places its children by hand, as a table must. Forms and lists use layouts.
class Panel : public QWidget {
public:
    template <class Widget, class... Arguments>
    Widget* add(Arguments&&... arguments) {
        auto* widget = new Widget(std::forward<Arguments>(arguments)...);
        widget->setParent(this);
        widget->show();
        return widget;
    }

    /// Grows or shrinks `widgets` to `count`.
    template <class Widget>
    void setCount(std::vector<Widget*>& widgets, std::size_t count) {
        for (; widgets.size() > count; widgets.pop_back()) {
            retire(widgets.back());
        }
        while (widgets.size() < count) {
            widgets.push_back(add<Widget>());
        }
    }

    /// `zoom` enlarges the child's own design units.
    void place(QWidget* child, const QRectF& box, double zoom = 1);
    /// Its own rectangle.
    QRectF room() const { return {{}, QSizeF{size()} / unitOf(this)}; }

protected:
    /// Places every child.
    virtual void arrange() {}
    /// Called when the language or the size of text has changed.
    virtual void reword() {}
    virtual void paint(QPainter& /*painter*/, const QRectF& /*box*/) {}

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
};

} // namespace nevasca::ui
