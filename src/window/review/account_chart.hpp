#pragma once

#include "ui/control.hpp"

#include <nevasca/bots/review.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// For each player, a sum from the chance at the start to the result, with a bar for each part.
class AccountChart : public ui::Control {
public:
    AccountChart(const io::Match& match, const bots::Review& review);
    QSize sizeHint() const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    static constexpr int parts = 5;

    struct Row {
        QString name;
        std::array<int, parts> points;
        bool won = false;
    };

    void paintRow(QPainter& painter, const QRectF& box, rules::Seat seat) const;

    std::vector<Row> rows_;
    int longestBar_ = 100;
};

} // namespace nevasca::window
