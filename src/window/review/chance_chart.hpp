#pragma once

#include "ui/control.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// Each player's chance of winning at each of their own decisions, with rings at `marked`. The
/// arrow keys move a cursor along it.
class ChanceChart : public ui::Control {
public:
    ChanceChart(const io::Match& match, const bots::Review& review,
                const std::vector<bots::Mistake>& marked,
                const std::function<void(std::size_t moment)>& choose);
    QSize sizeHint() const override { return QSize{400, 200} * ui::unitOf(this); }

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    /// From moments and chances to the chart.
    QTransform scale() const;
    QPointF pointAt(std::size_t moment, double chance) const;
    void paintGrid(QPainter& painter) const;
    void moveCursor(int moment);

    std::size_t lastMoment_;
    std::vector<QPolygonF> lines_; // for each seat, as moments and chances
    QPolygonF marks_;
    QStringList names_;
    std::vector<std::size_t> roundStarts_;
    std::size_t chosen_ = 0;
};

} // namespace nevasca::window
