#pragma once

#include "app/play/story.hpp"
#include "app/widgets/label.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

class DiePiece;

/// Two dice and their sum, with whose they are. In a test the sum lies under larger dice.
class RollRow : public Panel {
public:
    RollRow();

    void display(const Scene& scene, const Story::Roll& roll, Story::Shape shape);
    /// From 0 to 1, for the dice that were just rolled.
    void tumble(double progress);

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Seal* emblem_;
    Label* name_;
    std::vector<DiePiece*> dice_;
    Label* sum_;
    Label* total_;
    std::array<bool, 2> justRolled_{};
    Story::Shape shape_ = Story::Shape::Opening;
};

} // namespace nevasca::app
