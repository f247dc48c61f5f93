#pragma once

#include "ui/button.hpp"
#include "ui/label.hpp"
#include "ui/window.hpp"

#include <QBoxLayout>
#include <QScrollArea>

namespace nevasca::ui {

/// It leaves the arrow keys to the window, which moves the focus with them.
class ScrollArea : public QScrollArea {
public:
    ScrollArea(QWidget* content, double unit);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// A snow-capped board over the dimmed screen, with a title, a way out, and a body that scrolls
/// when it must. It is built afresh whenever the scale or the language changes.
class Sheet : public Layer {
public:
    /// It is as tall as its content, and at least as tall as `size`.
    explicit Sheet(QSizeF size) : size_(size) {}

    Hides hides() const override { return Hides::Sheets; }
    void enter() override { rebuild(); }
    bool escape() override;
    QWidget* firstFocus() override;

    /// For when what it shows has changed altogether. The focus keeps its place.
    void rebuild();
    /// The same, and its body stays scrolled as far as it was.
    void rebuildInPlace();

    /// Above the body. Like the footer, it stays in view when the body scrolls.
    QVBoxLayout& top() const { return *top_; }
    QVBoxLayout& body() const { return *body_; }
    QHBoxLayout& footer() const { return *footer_; }
    Window& host() const { return *Window::of(this); }
    int pixels(double units) const { return qRound(units * unitOf(this)); }

    /// Adds a layout to another, with its gap in design units.
    template <class Layout>
    Layout* nest(QBoxLayout& parent, double gap = 8, int stretch = 0) {
        auto* layout = new Layout;
        layout->setSpacing(pixels(gap));
        parent.addLayout(layout, stretch);
        return layout;
    }

protected:
    /// Fills the body and the footer, and returns the title.
    virtual QString build() = 0;

    void arrange() override;
    void reword() override { rebuild(); }
    void paint(QPainter& painter, const QRectF& box) override;
    bool eventFilter(QObject* content, QEvent* event) override;

private:
    void fit();

    QSizeF size_;
    double builtAtUnit_ = 0;
    QWidget* frame_ = nullptr;
    ScrollArea* scroller_ = nullptr;
    QVBoxLayout* top_ = nullptr;
    QVBoxLayout* body_ = nullptr;
    QHBoxLayout* footer_ = nullptr;
    Button* close_ = nullptr;
};

/// Adds a new widget to a layout.
template <class Widget, class... Arguments>
Widget* put(QBoxLayout& layout, Arguments&&... arguments) {
    auto* widget = new Widget(std::forward<Arguments>(arguments)...);
    layout.addWidget(widget);
    return widget;
}

/// For a sheet that keeps no state.
class PlainSheet : public Sheet {
public:
    PlainSheet(QSizeF size, std::function<QString(Sheet&)> build)
        : Sheet(size), build_(std::move(build)) {}

protected:
    QString build() override { return build_(*this); }

private:
    std::function<QString(Sheet&)> build_;
};

struct Answer {
    QString label;
    std::function<void()> action{}; ///< after the sheet has closed
};

/// A text beside a picture, or alone. The first answer is the one that is recommended.
class MessageSheet : public Sheet {
public:
    MessageSheet(QString title, QString picture, QStringList paragraphs,
                 std::vector<Answer> answers = {});

protected:
    QString build() override;

private:
    QString title_;
    QString picture_;
    QStringList paragraphs_;
    std::vector<Answer> answers_;
};

} // namespace nevasca::ui
