#pragma once

#include "app/look/art.hpp"

#include <QSizeF>

namespace nevasca::app {

inline constexpr QSizeF cardSize{130, 176};
inline constexpr QSizeF tokenSize{42, 52};

/// The face with its name and, where the box is large enough to read it, its effect.
/// A card that cannot be used is `inShade`, all but its words.
void drawCard(QPainter& painter, const QRectF& box, const io::CardPack& pack, Subject subject,
              bool inShade = false);
/// The picture alone in a frame.
void drawToken(QPainter& painter, const QRectF& box, const io::CardPack& pack, Subject subject,
               bool round = false);

/// `file` is one of the four backs.
void drawBack(QPainter& painter, const QRectF& box, const QString& file);

/// A player's emblem on a disc of their colour.
void drawSeal(QPainter& painter, const QRectF& box, rules::Seat seat);

/// Of a card or token that fills `box`.
double cornerOf(const QRectF& box);

} // namespace nevasca::app
