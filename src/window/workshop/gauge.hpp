// How a card's balance is shown: as a gauge, and in a sentence.
#pragma once

#include <nevasca/bots/balance.hpp>

#include <QColor>
#include <QPainter>
#include <QString>

namespace nevasca::window {

inline constexpr QSizeF gaugeSize{190, 50};

/// The middle third is fair. With no balance it has no needle.
void drawGauge(QPainter& painter, const QRectF& box, const std::optional<bots::Balance>& balance);

QString verdictOn(const QString& card, const bots::Balance& balance);

} // namespace nevasca::window
