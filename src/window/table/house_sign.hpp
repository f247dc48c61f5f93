#pragma once

#include "play/scene.hpp"
#include "ui/control.hpp"

namespace nevasca::window {

/// A wooden sign with a symbol for each house rule that is on. Its tooltip explains them.
class HouseSign : public ui::Control {
public:
    void display(const play::Scene& scene);
    /// In design units; 0 under the printed rules.
    double length() const;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    rules::HouseRules house_;
};

} // namespace nevasca::window
