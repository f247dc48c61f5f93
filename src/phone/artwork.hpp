#pragma once

#include "words/card_text.hpp"

namespace nevasca::phone {

/// How the window draws the game, so that a phone can look the same. Colours are `#rrggbb`.
class Artwork {
public:
    virtual ~Artwork() = default;

    /// The folder that holds all of assets/art.
    virtual QString folder() const = 0;
    /// A file in that folder, or else the pack's own.
    virtual QString pictureOf(const io::CardPack& pack, words::Subject subject) const = 0;
    /// That picture as a small JPEG. A pack's file is never sent: it may be huge, or hold a script.
    virtual QByteArray thumbnailOf(const io::CardPack& pack, words::Subject subject) const = 0;
    virtual QString colourOf(const rules::Pack& pack, words::Subject subject) const = 0;
    virtual QString colourOf(rules::Seat seat) const = 0;
};

} // namespace nevasca::phone
