#pragma once

#include "words/neighbours.hpp"

#include <QRectF>

class QPainter;

namespace nevasca::art {

/// A character at a round window. `box` is square.
void drawPortrait(QPainter& painter, const QRectF& box, bots::Character character,
                  words::Mood mood = words::Mood::Calm);
/// A speech bubble at the left of `area` and no larger than it. Its tail points to the left.
void drawBubble(QPainter& painter, const QRectF& area, const QString& text);

} // namespace nevasca::art
