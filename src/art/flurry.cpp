#include "art/flurry.hpp"

#include "ui/shapes.hpp"

#include <nevasca/rules/chance.hpp>

#include <QPainter>

#include <cmath>
#include <map>

namespace nevasca::art {
namespace {

using namespace ui;
using Grain = Flurry::Grain;

double wrapped(double value, double span) { return value - span * std::floor(value / span); }

/// Small shapes are painted once and then stamped, which is many times quicker.
QImage stampOf(const Flurry& flurry, double radius) {
    const int side = 2 * static_cast<int>(std::ceil(radius)) + 2;
    QImage stamp{side, side, QImage::Format_ARGB32_Premultiplied};
    stamp.fill(Qt::transparent);
    QPainter painter{&stamp};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    if (flurry.grain == Grain::Crystal) {
        painter.setPen(QPen{flurry.colour, radius * 0.13, Qt::SolidLine, Qt::RoundCap});
        for (int arm = 0; arm < 6; ++arm) {
            painter.drawLine(QLineF{0, 0, 0, radius * 0.9});
            painter.drawLine(QLineF{0, radius * 0.5, radius * 0.25, radius * 0.72});
            painter.drawLine(QLineF{0, radius * 0.5, -radius * 0.25, radius * 0.72});
            painter.rotate(60);
        }
    } else {
        QRadialGradient glow{{0, 0}, radius};
        glow.setColorAt(flurry.grain == Grain::Spark ? 0.2 : 0.7, flurry.colour);
        glow.setColorAt(1, colour::faded(flurry.colour, 0));
        fillBox(painter, around({}, {2 * radius, 2 * radius}), radius, glow);
    }
    return stamp;
}

} // namespace

Flurry flurryOf(std::string_view weatherId) {
    using colour::faded;
    static const std::map<std::string_view, Flurry> looks{
        {"cold_day", {Grain::Crystal, 46, 15, {0, 46}, 8, colour::ice, faded(colour::blue, 0.22)}},
        {"open_doors", {Grain::Spark, 70, 9, {170, -24}, 22, colour::lamplight}},
        {"white_curtain",
         {Grain::Flake, 520, 4.5, {50, 330}, 8, colour::snow, faded(colour::snow, 0.3)}},
        {"alone_in_the_snow",
         {Grain::Flake, 34, 4, {0, 44}, 30, colour::shade, faded(colour::night, 0.42)}},
        {"nothing_special", {Grain::Flake, 130, 3, {0, 84}, 0}},
        {"cutting_wind", {Grain::Streak, 120, 2, {1050, 130}, 6, colour::ice}},
        {"watchful_neighbours",
         {Grain::Spark, 44, 15, {0, -14}, 10, colour::amber, faded(colour::night, 0.22)}},
        {"lost_traveller",
         {Grain::Spark, 110, 8, {-70, -60}, 46, colour::good, faded(colour::teal, 0.16)}},
    };
    const auto found = looks.find(weatherId);
    return found != looks.end() ? found->second : Flurry{};
}

Flurry confetti() { return {Grain::Confetti, 90, 6, {0, 110}, 20}; }

void drawFlurry(QPainter& painter, const QRectF& area, const Flurry& flurry, double seconds) {
    const double strength =
        std::clamp(std::min(seconds / 0.4, (flurrySeconds - seconds) / 1.4), 0.0, 1.0);
    const QTransform toDevice = painter.worldTransform();
    const double ratio = painter.device()->devicePixelRatio();
    const double unit = toDevice.m11();
    std::array<QImage, 3> stamps;
    for (std::size_t depth = 0; depth < stamps.size(); ++depth) {
        stamps[depth] =
            stampOf(flurry, flurry.size * unit * ratio * (0.6 + 0.3 * static_cast<double>(depth)));
        stamps[depth].setDevicePixelRatio(ratio);
    }

    painter.save();
    painter.resetTransform();
    painter.setClipRect(toDevice.mapRect(area).toRect());
    if (flurry.haze.alpha() > 0) {
        painter.fillRect(toDevice.mapRect(area).toRect(),
                         colour::faded(flurry.haze, flurry.haze.alphaF() * strength));
    }
    painter.setOpacity(strength * 0.9);
    rules::Random random{7};
    const auto any = [&] { return random.below(10'000) / 10'000.0; };
    for (int index = 0; index < flurry.count; ++index) {
        const int depth = index % 3;
        const QPointF travelled = flurry.velocity * seconds * (0.6 + 0.3 * depth + 0.2 * any());
        const double swing = std::sin(seconds * (1.2 + 1.4 * any()) + index);
        const double x =
            wrapped(any() * area.width() + travelled.x() + flurry.sway * swing, area.width());
        const double y = wrapped(any() * area.height() + travelled.y(), area.height());
        const QPointF at = toDevice.map(area.topLeft() + QPointF{x, y});
        if (flurry.grain == Grain::Streak) {
            painter.setPen(QPen{colour::faded(flurry.colour, 0.3 + 0.25 * depth), 0});
            painter.drawLine(at, at - flurry.velocity * (0.04 + 0.03 * depth) * unit);
        } else if (flurry.grain == Grain::Confetti) {
            constexpr std::array paper{colour::amber, colour::bad, colour::good, colour::snow};
            painter.fillRect(
                around(at, QSizeF{1.5, 0.3 + std::abs(swing) * 1.5} * flurry.size * unit),
                paper[index % paper.size()]);
        } else {
            painter.drawImage(at.toPoint(), stamps[depth]);
        }
    }
    painter.restore();
}

} // namespace nevasca::art
