#pragma once

#include "ui/palette.hpp"

#include <QRectF>

#include <string_view>

class QPainter;

namespace nevasca::art {

inline constexpr double flurrySeconds = 3.6;

/// A particle effect, such as snow, that crosses the screen for a few seconds.
struct Flurry {
    enum class Grain : std::uint8_t { Flake, Streak, Crystal, Spark, Confetti };

    Grain grain = Grain::Flake;
    int count = 120;
    double size = 3;
    QPointF velocity{12, 90}; ///< design units a second
    double sway = 14;
    QColor colour = ui::colour::snow;
    QColor haze = Qt::transparent; ///< over everything
};

/// Found by id, like the built-in pictures; plain snow for any other weather.
Flurry flurryOf(std::string_view weatherId);
Flurry confetti();

/// It keeps no state: the picture depends only on the time since the flurry began.
void drawFlurry(QPainter& painter, const QRectF& area, const Flurry& flurry, double seconds);

} // namespace nevasca::art
