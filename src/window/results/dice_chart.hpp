#pragma once

#include "ui/control.hpp"

#include <nevasca/rules/event.hpp>

namespace nevasca::window {

/// How often a seat rolled each total with both dice.
struct RollTally {
    std::array<int, 2 * rules::dieFaces + 1> times{};

    RollTally(rules::Seat seat, std::span<const rules::Event> events);

    int rolls() const;
    double average() const;
    /// The 95% margin within which the average of this many fair rolls lies around 7.
    double usualStray() const;
};

/// Bars for the tally, under the line that fair dice would give.
class DiceChart : public ui::Control {
public:
    explicit DiceChart(const RollTally& tally);
    QSize sizeHint() const override { return QSize{230, 62} * ui::unitOf(this); }

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    RollTally tally_;
};

} // namespace nevasca::window
