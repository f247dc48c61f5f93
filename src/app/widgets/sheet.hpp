#pragma once

#include "app/widgets/button.hpp"
#include "app/widgets/host.hpp"
#include "app/widgets/label.hpp"

namespace nevasca::app {

/// A snow-capped board over the dimmed screen, with a title and a way out.
class Sheet : public Layer {
public:
    /// `size` is that of body().
    Sheet(const QString& title, QSizeF size);

    QWidget* firstFocus() override;

protected:
    Panel& body() const { return *body_; }
    Host& host() const { return *Host::of(this); }
    void setTitle(const QString& title);
    /// Adds a button to the body. Its name is for tests and screen readers' scripts.
    Button* addButton(const QRectF& box, const char* name, const QString& label,
                      std::function<void()> action, Button::Role role = Button::Plain);

    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    QRectF plate() const;

    QSizeF size_;
    Label* title_;
    Panel* body_;
    Button* close_;
};

} // namespace nevasca::app
