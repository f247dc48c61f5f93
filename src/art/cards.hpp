#pragma once

#include "art/pictures.hpp"

#include <QRectF>

class QPainter;

namespace nevasca::art {

inline constexpr QSizeF cardSize{130, 176};
inline constexpr QSizeF tokenSize{42, 52};

/// The face with its name and symbols and, where there is room to read it, its effect in words.
/// A card that cannot be used is `inShade`, all but what it says.
void drawCard(QPainter& painter, const QRectF& box, const io::CardPack& pack,
              words::Subject subject, bool inShade = false);
/// The picture in a frame; with no picture, the name. A round one is a dish on its plate.
void drawToken(QPainter& painter, const QRectF& box, const io::CardPack& pack,
               words::Subject subject, bool round = false);
/// What the card does, along the bottom of `area`. What it adds to a `cancelled` roll is struck
/// out.
void drawSymbols(QPainter& painter, const QRectF& area, const rules::Pack& pack,
                 words::Subject subject, rules::IdSet<rules::RollType> cancelled = {});
/// `file` is one of the four backs.
void drawBack(QPainter& painter, const QRectF& box, const QString& file);
/// A player's emblem on a disc of their colour.
void drawSeal(QPainter& painter, const QRectF& box, rules::Seat seat);
/// A face of 0 is a die that has yet to be thrown.
void drawDie(QPainter& painter, const QRectF& box, int face);
/// The corner radius of a card or token that fills `box`.
double cornerOf(const QRectF& box);

} // namespace nevasca::art
