#include "window/workshop/gauge.hpp"

#include "ui/panel.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"

#include <cmath>

namespace nevasca::window {

using namespace ui;

namespace {

/// How far beyond the fair range, in points, a card is "much" too strong or too weak.
constexpr double farOut = 6;

/// From 0 to 3: a zone, and the place within it.
double needleOf(const bots::Balance& balance) {
    const double lowest = balance.lowest - balance.margin;
    const double highest = balance.highest + balance.margin;
    switch (balance.verdict()) {
    case bots::Verdict::Weak: return 0.9 - 0.8 * std::tanh((lowest - balance.edge) / farOut);
    case bots::Verdict::Strong: return 2.1 + 0.8 * std::tanh((balance.edge - highest) / farOut);
    case bots::Verdict::Fair: break;
    }
    return highest > lowest ? 1.1 + 0.8 * (balance.edge - lowest) / (highest - lowest) : 1.5;
}

} // namespace

void drawGauge(QPainter& painter, const QRectF& box, const std::optional<bots::Balance>& balance) {
    //: This and the next two are the zones of a gauge for a card. Each holds about 8 letters.
    const QStringList names{WorkshopText::tr("Weak"), WorkshopText::tr("Fair"),
                            WorkshopText::tr("Strong")};
    const std::array colours{colour::shade, colour::good, colour::bad};
    const QRectF bar{0, box.center().y() - 8, box.width(), 26};
    for (int zone = 0; zone < 3; ++zone) {
        const bool isLit = balance && static_cast<int>(balance->verdict()) == zone;
        const QRectF part = column(bar, zone, 3, 2);
        fillBox(painter, part, 6, isLit ? colours[zone] : colour::slate);
        drawText(painter, part, names[zone], style::label.in(isLit ? colour::ink : colour::shade));
    }
    if (balance) {
        const QPointF tip{box.width() * needleOf(*balance) / 3, bar.top() + 3};
        painter.setPen(QPen{colour::night, 1.5});
        painter.setBrush(colour::cream);
        painter.drawPolygon(QPolygonF{{tip, tip + QPointF{-9, -15}, tip + QPointF{9, -15}}});
    }
}

QString verdictOn(const QString& card, const bots::Balance& balance) {
    const int games = std::max(1, qRound(std::abs(balance.edge)));
    switch (balance.verdict()) {
    case bots::Verdict::Fair: break;
    case bots::Verdict::Weak:
        //: In this and the like, %1 is a card of any gender
        return WorkshopText::tr("%1 is too weak: starting with it wins %n fewer game(s) in 100.",
                                nullptr, games)
            .arg(card);
    case bots::Verdict::Strong:
        return (balance.edge > balance.highest + farOut
                    ? WorkshopText::tr(
                          "%1 is much too strong: starting with it wins %n more game(s) in 100.",
                          nullptr, games)
                    : WorkshopText::tr(
                          "%1 is too strong: starting with it wins %n more game(s) in 100.",
                          nullptr, games))
            .arg(card);
    }
    return WorkshopText::tr("%1 is fair, like the cards of the base game.").arg(card);
}

} // namespace nevasca::window
