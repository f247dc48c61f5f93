#pragma once

// The picture and the colour of each thing in the game.

#include "words/card_text.hpp"

#include <QColor>

namespace nevasca::art {

QString backOf(rules::Deck deck);
QString emblemOf(rules::Seat seat);
QString homeOf(rules::Seat seat);
/// The cabin alone, facing right.
QString frontOf(rules::Seat seat);
QString pictureOf(rules::Mode mode);
/// The pack's own picture, once loaded; else the built-in one with the same id; else a stand-in.
QString pictureOf(const io::CardPack& pack, words::Subject subject);
bool hasOwnPicture(const io::CardPack& pack, words::Subject subject);
/// Whether it has any but a stand-in.
bool hasPicture(const io::CardPack& pack, words::Subject subject);
/// The landscape under that weather.
QString landscapeOf(const rules::Weather& weather);

// All of these are dark enough to carry cream text.
QColor colourOf(rules::Seat seat);
QColor colourOf(rules::Deck deck);
QColor colourOf(const rules::Pack& pack, words::Subject subject);

} // namespace nevasca::art
