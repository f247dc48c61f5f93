#pragma once

#include <QWidget>

class QPainter;

namespace nevasca::app {

/// Everything is laid out and painted in design units, of which a window has at least this many.
inline constexpr QSizeF designSize{1280, 720};

/// Logical pixels to a design unit, in the window of `widget`.
double unitOf(const QWidget* widget);
/// Switches `painter` to design units, and returns the widget's rectangle in them.
QRectF beginDesign(QPainter& painter, const QWidget* widget);
/// Where the widget lies in its window, in design units.
QRectF boundsOf(const QWidget* widget);

/// Removes a widget, even from inside its own click. Screen readers lose it at once.
void retire(QWidget* widget);

/// A widget that keeps its children's places in design units, so that they grow with the window.
class Panel : public QWidget {
public:
    template <class Widget, class... Arguments>
    Widget* add(const QRectF& box, Arguments&&... arguments) {
        auto* widget = new Widget(std::forward<Arguments>(arguments)...);
        adopt(widget, box);
        return widget;
    }

    void adopt(QWidget* child, const QRectF& box);
    void place(QWidget* child, const QRectF& box);
    /// Its own rectangle.
    QRectF room() const;

    /// Grows or shrinks `widgets` to `count`.
    template <class Widget>
    void keep(std::vector<Widget*>& widgets, std::size_t count) {
        for (; widgets.size() > count; widgets.pop_back()) {
            retire(widgets.back());
        }
        while (widgets.size() < count) {
            widgets.push_back(add<Widget>({}));
        }
    }

protected:
    /// Places the children that depend on room().
    virtual void arrange() {}
    /// Called when the language or the size of text has changed.
    virtual void reword() {}
    virtual void paint(QPainter& /*painter*/, const QRectF& /*box*/) {}

    void rescale();
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyPlace(QWidget* child);
};

} // namespace nevasca::app
