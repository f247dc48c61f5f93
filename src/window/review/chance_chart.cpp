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

ChanceChart::ChanceChart(const io::Match& match, bots::Review review,
                         const std::function<void(std::size_t)>& choose)
    : review_(std::move(review)), players_(match.game.table().players) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(
        ResultsText::tr("Each player's chance of winning. Click to replay from that moment."));
    for (const rules::Seat seat : match.game.table().seats()) {
        names_ << words::Wording{match}.name(seat);
    }
    const auto history = match.game.history();
    for (std::size_t moment = 0; moment < history.size(); ++moment) {
        if (history[moment].state.table.round() > static_cast<int>(roundStarts_.size())) {
            roundStarts_.push_back(moment);
        }
    }
    onClick([this, choose] { choose(chosen_); });
}

QRectF ChanceChart::plot() const {
    return QRectF{{}, boundsOf(this).size()}.adjusted(54, 40, -26, -30);
}

QPointF ChanceChart::pointAt(std::size_t moment, double chance) const {
    const double last = std::max(1.0, static_cast<double>(review_.winChances.size() - 1));
    return {plot().left() + plot().width() * static_cast<double>(moment) / last,
            plot().bottom() - plot().height() * chance};
}

void ChanceChart::mousePressEvent(QMouseEvent* event) {
    const double along = (event->position().x() / unitOf(this) - plot().left()) / plot().width();
    moveCursor(qRound(along * static_cast<double>(review_.winChances.size() - 1)));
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
    const int last = static_cast<int>(review_.winChances.size()) - 1;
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
    const std::size_t moments = review_.winChances.size();
    for (rules::Seat seat = 0; seat < players_; ++seat) {
        QPolygonF line;
        for (std::size_t moment = 0; moment < moments; ++moment) {
            line << pointAt(moment, review_.winChances[moment][seat]);
        }
        painter.setPen(penOf(seat));
        painter.drawPolyline(line);
        const QRectF key = column({plot().left(), 6, std::min(760.0, plot().width()), 22}, seat,
                                  rules::maxPlayers, 6);
        painter.drawLine(QLineF{key.left(), key.center().y(), key.left() + 32, key.center().y()});
        drawPicture(painter, {key.left() + 38, key.top(), 22, 22}, art::emblemOf(seat));
        drawText(painter, key.adjusted(64, 0, 0, 0), names_[seat],
                 style::label.aligned(toLeft).orShortened());
    }
    int number = 0;
    for (const bots::TurningPoint& point : review_.turningPoints) {
        const std::size_t after = point.moment + 1;
        drawTag(painter, around(pointAt(after, review_.winChances[after][point.seat]), {22, 22}),
                QString::number(++number), colour::amber, colour::ink);
    }
}

} // namespace nevasca::window
