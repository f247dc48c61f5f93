#include "window/review/chance_chart.hpp"

#include "art/pictures.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace nevasca::window {

using namespace ui;

namespace {

QPen penOf(rules::Seat seat) {
    constexpr std::array strokes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {art::colourOf(seat).lighter(165), 2.6, strokes[seat], Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

ChanceChart::ChanceChart(const io::Match& match, const bots::Review& review,
                         const std::vector<bots::Mistake>& marked,
                         const std::function<void(std::size_t)>& choose)
    : lastMoment_(review.rankings.size() - 1), lines_(match.game.table().players),
      names_(words::Wording{match}.names()) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(ResultsText::tr("Each player's chance of winning, as their own hand showed "
                                      "it. Click to replay from that moment."));

    const auto bestAt = [&](std::size_t moment) {
        return QPointF{static_cast<double>(moment), review.rankings[moment].front().chance};
    };
    for (std::size_t moment = 0; moment < lastMoment_; ++moment) {
        const rules::Table& table = match.game.history()[moment].state.table;
        lines_[table.toAct()] << bestAt(moment);
        if (table.round() > std::ssize(roundStarts_)) {
            roundStarts_.push_back(moment);
        }
    }
    const rules::SeatSet winners = resultOf(match.game.table()).winners;
    for (const rules::Seat seat : match.game.table().seats()) {
        const double share = winners.contains(seat) ? 1.0 / winners.size() : 0;
        lines_[seat] << QPointF{static_cast<double>(lastMoment_), share};
    }
    for (const bots::Mistake& mistake : marked) {
        marks_ << bestAt(mistake.moment);
    }
    onClick([this, choose] { choose(chosen_); });
}

QRectF ChanceChart::plot() const {
    return QRectF{{}, boundsOf(this).size()}.adjusted(54, 40, -26, -30);
}

QTransform ChanceChart::scale() const {
    const double moments = std::max(1.0, static_cast<double>(lastMoment_));
    return QTransform::fromTranslate(plot().left(), plot().bottom())
        .scale(plot().width() / moments, -plot().height());
}

QPointF ChanceChart::pointAt(std::size_t moment, double chance) const {
    return scale().map(QPointF{static_cast<double>(moment), chance});
}

void ChanceChart::mousePressEvent(QMouseEvent* event) {
    moveCursor(qRound(scale().inverted().map(event->position() / unitOf(this)).x()));
    Control::mousePressEvent(event);
}

void ChanceChart::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_PageUp, -20}, {Qt::Key_PageDown, 20}};
    if (steps.contains(event->key())) {
        moveCursor(static_cast<int>(chosen_) + steps.at(event->key()));
    } else {
        event->ignore();
    }
}

void ChanceChart::moveCursor(int moment) {
    const int last = static_cast<int>(lastMoment_);
    change(chosen_, static_cast<std::size_t>(std::clamp(moment, 0, last)));
    setAccessibleDescription(ResultsText::tr("Move %1 of %2").arg(chosen_).arg(last));
}

void ChanceChart::paintGrid(QPainter& painter) const {
    const QPen rule{colour::slate, 1};
    for (const double chance : {0.0, 0.5, 1.0}) {
        const double y = pointAt(0, chance).y();
        painter.setPen(rule);
        painter.drawLine(QLineF{plot().left(), y, plot().right(), y});
        drawText(painter, {0, y - 10, plot().left() - 6, 20}, words::percent(chance),
                 style::caption.aligned(toRight));
    }
    int round = 0;
    for (const std::size_t start : roundStarts_) {
        const QPointF foot = pointAt(start, 0);
        painter.setPen(rule);
        painter.drawLine(foot, pointAt(start, 1));
        drawText(painter, {foot + QPointF{3, 4}, QSizeF{84, 20}},
                 ResultsText::tr("Round %1").arg(++round), style::caption.aligned(toLeft));
    }
}

void ChanceChart::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 12, colour::night);
    paintGrid(painter);
    painter.setPen(QPen{colour::cream, 1.5});
    painter.drawLine(pointAt(chosen_, 0), pointAt(chosen_, 1));
    for (rules::Seat seat = 0; seat < std::ssize(lines_); ++seat) {
        painter.setPen(penOf(seat));
        painter.drawPolyline(scale().map(lines_[seat]));

        const QRectF key = column({plot().left(), 6, std::min(760.0, plot().width()), 22}, seat,
                                  rules::maxPlayers, 6);
        painter.drawLine(QLineF{key.left(), key.center().y(), key.left() + 32, key.center().y()});
        drawPicture(painter, {key.left() + 38, key.top(), 22, 22}, art::emblemOf(seat));
        drawText(painter, key.adjusted(64, 0, 0, 0), names_[seat],
                 style::label.aligned(toLeft).orShortened());
    }
    painter.setPen(QPen{colour::cream, 2.5});
    painter.setBrush(Qt::NoBrush);
    for (const QPointF& mark : scale().map(marks_)) {
        painter.drawEllipse(mark, 8, 8);
    }
}

} // namespace nevasca::window
