#pragma once

#include "ui/control.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// Each player's chance of winning through the game. The arrow keys move a cursor along it.
class ChanceChart : public ui::Control {
public:
    ChanceChart(const io::Match& match, bots::Review review,
                const std::function<void(std::size_t moment)>& choose);
    QSize sizeHint() const override { return QSize{400, 230} * ui::unitOf(this); }

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(std::size_t moment, double chance) const;
    void paintGrid(QPainter& painter) const;
    void moveCursor(int moment);

    bots::Review review_;
    int players_;
    QStringList names_;
    std::vector<std::size_t> roundStarts_;
    std::size_t chosen_ = 0;
};

} // namespace nevasca::window
