#pragma once

#include "ui/label.hpp"
#include "ui/window.hpp"
#include "window/menu/menu_options.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

/// The band above the table, in which the owl speaks during a lesson or an exercise.
class OwlBand : public ui::Panel {
public:
    OwlBand(Binder& binder, const RunMenuOption& run);

    /// Zero if the scene has nothing for it.
    double heightFor(const play::Scene& scene) const;
    void display(const play::Scene& scene);

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Binder& binder_;
    ui::Label* text_;
    ui::Button* showBest_ = add<ui::Button>();
    ui::Button* playOn_ = add<ui::Button>();
    ui::Button* back_;
    double progress_ = 0;
};

} // namespace nevasca::window
