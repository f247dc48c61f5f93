#pragma once

#include "ui/label.hpp"
#include "ui/shapes.hpp"
#include "ui/sheet.hpp"

namespace nevasca::ui {

class ProgressBar : public Drawing {
public:
    ProgressBar()
        : Drawing(
              [this](QPainter& painter, const QRectF& box) {
                  fillBox(painter, box, 12, colour::night);
                  fillBox(painter, {0, 0, std::max(24.0, box.width() * done_), 24}, 12,
                          colour::amber);
              },
              {600, 24}) {}

    /// From 0 to 1.
    void setDone(double done) {
        done_ = done;
        refresh();
    }

private:
    double done_ = 0;
};

/// Fills what is left of `layout` with a few words over a bar.
inline ProgressBar* putWaiting(QBoxLayout& layout, const QString& words) {
    layout.addStretch();
    put<Label>(layout, TextStyle{22}, words);
    auto* bar = new ProgressBar;
    layout.addWidget(bar, 0, Qt::AlignHCenter);
    layout.addStretch();
    return bar;
}

} // namespace nevasca::ui
