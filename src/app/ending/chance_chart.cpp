#include "app/ending/chance_chart.hpp"

#include "app/look/art.hpp"
#include "app/look/shapes.hpp"
#include "app/look/text.hpp"
#include "app/widgets/panel.hpp"
#include "app/words/wording.hpp"
#include "io/tr.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace nevasca::app {
namespace {

QPen penOf(rules::Seat seat) {
    constexpr std::array strokes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colour::ofSeat(seat).lighter(165), 2.6, strokes[seat], Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

ChanceChart::ChanceChart(const io::Match& match, bots::Review review,
                         const std::function<void(std::size_t)>& choose)
    : review_(std::move(review)), players_(match.game.table().players) {
    setObjectName("chart");
    setAccessibleName(Tr::tr("Each player's chance of winning. Click to replay from that moment."));
    for (const io::Player& player : match.company.players) {
        names_ << shortened(player.name);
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
    chosen_ = static_cast<std::size_t>(
        qRound(std::clamp(along, 0.0, 1.0) * static_cast<double>(review_.winChances.size() - 1)));
    Piece::mousePressEvent(event);
}

void ChanceChart::paintGrid(QPainter& painter) const {
    const QPen rule{colour::slate, 1};
    for (const double chance : {0.0, 0.5, 1.0}) {
        const double y = pointAt(0, chance).y();
        painter.setPen(rule);
        painter.drawLine(QLineF{plot().left(), y, plot().right(), y});
        drawText(painter, {0, y - 10, plot().left() - 6, 20}, percent(chance),
                 {14, colour::shade, Typeface::Text, toRight});
    }
    int round = 0;
    for (const std::size_t start : roundStarts_) {
        const QPointF foot = pointAt(start, 0);
        painter.setPen(rule);
        painter.drawLine(foot, pointAt(start, 1));
        drawText(painter, {foot + QPointF{3, 4}, QSizeF{84, 20}}, Tr::tr("Round %1").arg(++round),
                 {14, colour::shade, Typeface::Text, toLeft});
    }
}

void ChanceChart::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 12, colour::night);
    paintGrid(painter);
    const std::size_t moments = review_.winChances.size();
    for (rules::Seat seat = 0; seat < players_; ++seat) {
        QPolygonF line;
        for (std::size_t moment = 0; moment < moments; ++moment) {
            line << pointAt(moment, review_.winChances[moment][seat]);
        }
        painter.setPen(penOf(seat));
        painter.drawPolyline(line);
        const QRectF key{plot().left() + 8 + seat * 190.0, 6, 184, 22};
        painter.drawLine(QLineF{key.left(), key.center().y(), key.left() + 32, key.center().y()});
        drawArt(painter, {key.left() + 38, key.top(), 22, 22}, emblemOf(seat));
        drawText(painter, key.adjusted(64, 0, 0, 0), names_[seat],
                 {16, colour::cream, Typeface::Bold, toLeft, true});
    }
    int number = 0;
    for (const bots::TurningPoint& point : review_.turningPoints) {
        const std::size_t after = point.moment + 1;
        drawTag(painter, around(pointAt(after, review_.winChances[after][point.seat]), {22, 22}),
                QString::number(++number), colour::amber, colour::ink);
    }
}

} // namespace nevasca::app
