#include "window/results/dice_chart.hpp"

#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"

#include <nevasca/rules/odds.hpp>

#include <QPainter>

#include <cmath>
#include <numeric>

namespace nevasca::window {

using namespace ui;

namespace {

constexpr int lowestRoll = 2;
constexpr int highestRoll = 2 * rules::dieFaces;

double shareOfRolls(int total) {
    return rules::twoDiceAtLeast(total).probability() -
           rules::twoDiceAtLeast(total + 1).probability();
}

} // namespace

RollTally::RollTally(rules::Seat seat, std::span<const rules::Event> events) {
    for (const rules::Event& event : events) {
        const auto* roll = std::get_if<rules::Rolled>(&event);
        if (roll != nullptr && roll->seat == seat && !roll->onlyDie) {
            ++times[roll->dice[0] + roll->dice[1]];
        }
    }
}

int RollTally::rolls() const { return std::accumulate(times.begin(), times.end(), 0); }

double RollTally::average() const {
    double sum = 0;
    for (int total = lowestRoll; total <= highestRoll; ++total) {
        sum += total * times[total];
    }
    return sum / std::max(1, rolls());
}

double RollTally::usualStray() const {
    constexpr double varianceOfTwoDice = 35.0 / 6;
    return 1.96 * std::sqrt(varianceOfTwoDice / std::max(1, rolls()));
}

DiceChart::DiceChart(const RollTally& tally) : tally_(tally) {
    setMinor(true);
    QStringList counts;
    for (int total = lowestRoll; total <= highestRoll; ++total) {
        counts << QString{"%1: %2"}.arg(total).arg(tally.times[total]);
    }
    setAccessibleName(ResultsText::tr("Times that each total was rolled") + ". " +
                      counts.join(", "));
    setExplanation(
        {ResultsText::tr("The bars are what was rolled. The line is what fair dice give on "
                         "average.")});
}

void DiceChart::paint(QPainter& painter, const QRectF& box) {
    const double tallest = std::max({1.0, tally_.rolls() * shareOfRolls(7),
                                     static_cast<double>(std::ranges::max(tally_.times))});
    const QRectF plot = box.adjusted(2, 4, -2, -17);
    QPolygonF expected;
    for (int total = lowestRoll; total <= highestRoll; ++total) {
        QRectF bar = column(plot, total - lowestRoll, highestRoll - lowestRoll + 1, 3);
        drawText(painter, {bar.left() - 1, plot.bottom(), bar.width() + 2, 17},
                 QString::number(total), style::caption);
        expected << QPointF{bar.center().x(), plot.bottom() - plot.height() * tally_.rolls() *
                                                                  shareOfRolls(total) / tallest};
        bar.setTop(plot.bottom() - std::max(1.0, plot.height() * tally_.times[total] / tallest));
        fillBox(painter, bar, 2, colour::edge);
    }
    painter.setPen(QPen{colour::amber, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.drawPolyline(expected);
}

} // namespace nevasca::window
