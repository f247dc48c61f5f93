#pragma once

#include "app/words/card_text.hpp"

#include <nevasca/rules/setup.hpp>

#include <QImage>
#include <QRectF>
#include <QString>

class QPainter;

namespace nevasca::app {

/// The path of a built-in picture, such as `icons/dice`.
QString artFile(const QString& name);
QString iconOf(rules::Kind kind);
QString iconOf(rules::Deck deck);
QString backOf(rules::Deck deck);
QString emblemOf(rules::Seat seat);
QString homeOf(rules::Seat seat);
QString pictureOf(rules::Mode mode);
/// The pack's own picture; failing that the built-in one with the same id; failing that a stand-in.
QString pictureOf(const io::CardPack& pack, Subject subject);

/// The picture, cropped about its middle to fill `pixels`.
QImage renderArt(const QString& file, QSize pixels, double cornerRadius = 0);

/// Fills `box` with the picture, rendered once for each size in physical pixels.
void drawArt(QPainter& painter, const QRectF& box, const QString& file, double cornerRadius = 0);

} // namespace nevasca::app
