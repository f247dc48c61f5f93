#pragma once

#include "app/widgets/piece.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::app {

/// Each player's chance of winning through the game. A click chooses a moment.
class ChanceChart : public Piece {
public:
    ChanceChart(const io::Match& match, bots::Review review,
                const std::function<void(std::size_t)>& choose);

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(std::size_t moment, double chance) const;
    void paintGrid(QPainter& painter) const;

    bots::Review review_;
    int players_;
    QStringList names_;
    std::vector<std::size_t> roundStarts_;
    std::size_t chosen_ = 0;
};

} // namespace nevasca::app
