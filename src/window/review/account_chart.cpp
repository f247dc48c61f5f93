#include "window/review/account_chart.hpp"

#include "art/cards.hpp"
#include "ui/panel.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

#include <QPainter>

namespace nevasca::window {

using namespace ui;

namespace {

constexpr double headingsHeight = 50;
constexpr double accountHeight = 50;

QStringList partNames() {
    //: The five columns of a sum: the first four add up to the last
    return {ResultsText::tr("Chance at the start"), ResultsText::tr("Own dice and cards"),
            ResultsText::tr("Own choices"), ResultsText::tr("The others' choices and luck"),
            ResultsText::tr("Result")};
}

bool isChange(int part) { return part >= 1 && part <= 3; }

QString figureOf(int points, int part) {
    return isChange(part) ? words::signedNumber(points) : words::percent(points / 100.0);
}

QRectF cellOf(const QRectF& row, int part) {
    return column(row.adjusted(row.width() * 0.19, 0, -10, 0), part, 5, 16);
}

} // namespace

AccountChart::AccountChart(const io::Match& match, const bots::Review& review) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QStringList spoken;
    for (const rules::Seat seat : match.game.table().seats()) {
        const auto [start, luck, choices, others, result] = inPoints(review.seats[seat].account);
        const Row& row = rows_.emplace_back(Row{
            words::Wording{match}.name(seat), {start, luck, choices, others, result}, result > 0});
        QStringList figures;
        for (int part = 0; part < parts; ++part) {
            figures << partNames()[part] + u' ' + figureOf(row.points[part], part);
            longestBar_ =
                std::max(longestBar_, isChange(part) ? 2 * std::abs(row.points[part]) : 0);
        }
        spoken << row.name + ": " + figures.join(", ");
    }
    setAccessibleName(spoken.join(u'\n'));
    setExplanation({ResultsText::tr(
        "Read each row as a sum. A choice is judged only on what its player could know.")});
}

QSize AccountChart::sizeHint() const {
    return (QSizeF{400, headingsHeight + accountHeight * static_cast<double>(rows_.size()) + 6} *
            unitOf(this))
        .toSize();
}

void AccountChart::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 12, colour::night);
    for (int part = 0; part < parts; ++part) {
        drawText(painter, cellOf({0, 4, box.width(), headingsHeight - 6}, part), partNames()[part],
                 style::label.in(colour::shade));
    }
    for (rules::Seat seat = 0; seat < std::ssize(rows_); ++seat) {
        paintRow(painter, {0, headingsHeight + accountHeight * seat, box.width(), accountHeight},
                 seat);
    }
}

void AccountChart::paintRow(QPainter& painter, const QRectF& box, rules::Seat seat) const {
    const Row& row = rows_[seat];
    painter.fillRect(QRectF{12, box.top(), box.width() - 24, 1}, colour::slate);
    art::drawSeal(painter, {12, box.top() + 9, 32, 32}, seat);
    drawText(
        painter, {52, box.top(), cellOf(box, 0).left() - 56, box.height()}, row.name,
        style::heading.in(row.won ? colour::amber : colour::cream).aligned(toLeft).orShortened());
    for (int part = 0; part < parts; ++part) {
        const int points = row.points[part];
        const QRectF cell = cellOf(box, part);
        QColor ink = part > 0 && row.won ? colour::amber : colour::cream;
        if (isChange(part)) {
            ink = points == 0 ? colour::shade : (points > 0 ? colour::good : colour::bad);
        }
        drawText(painter, cell.adjusted(0, 3, 0, -17), figureOf(points, part), style::loud.in(ink));

        // All bars have one scale. A change grows from the middle, to the right if it is a gain.
        const double unit = cell.width() / longestBar_;
        const double zero = cell.center().x() - (isChange(part) ? 0 : 50 * unit);
        const double top = cell.bottom() - 16;
        fillBox(painter,
                isChange(part) ? QRectF{cell.left(), top, cell.width(), 10}
                               : QRectF{zero, top, 100 * unit, 10},
                3, colour::panel);
        fillBox(painter, QRectF{zero, top, points * unit, 10}.normalized(), 3, ink);
        if (isChange(part)) {
            painter.fillRect(QRectF{zero - 1, top - 2, 2, 14}, colour::edge);
        }
    }
    const QRectF last = cellOf(box, parts - 1);
    drawText(painter, {last.left() - 22, last.top() + 3, 28, last.height() - 20}, "=",
             style::loud.in(colour::shade));
}

} // namespace nevasca::window
