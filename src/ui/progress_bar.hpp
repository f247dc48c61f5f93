#pragma once

#include "ui/label.hpp"
#include "ui/shapes.hpp"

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

} // namespace nevasca::ui
