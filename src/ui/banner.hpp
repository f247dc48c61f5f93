#pragma once

#include "ui/sheet.hpp"

namespace nevasca::ui {

/// A question or a state that stays in view, with its answers, and holds nothing else up.
class Banner : public Panel {
public:
    /// It lies along the top of `window`, which owns it.
    explicit Banner(Window& window);

    /// With no message it goes away.
    void display(const QString& message, const std::vector<Answer>& answers = {});

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void keepInView();

    Window& window_;
    Label* message_;
    std::vector<Button*> buttons_;
};

} // namespace nevasca::ui
