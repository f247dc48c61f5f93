#pragma once

#include "art/pictures.hpp"
#include "phone/artwork.hpp"
#include "ui/picture.hpp"

#include <QBuffer>
#include <QPainter>

namespace nevasca::window {

/// Gives phones the pictures and colours that the table uses.
class GameArtwork : public phone::Artwork {
public:
    QString folder() const override { return ":/art"; }
    QString pictureOf(const io::CardPack& pack, words::Subject subject) const override {
        return art::pictureOf(pack, subject);
    }
    QString colourOf(const rules::Pack& pack, words::Subject subject) const override {
        return art::colourOf(pack, subject).name();
    }
    QString colourOf(rules::Seat seat) const override { return art::colourOf(seat).name(); }

    QByteArray thumbnailOf(const io::CardPack& pack, words::Subject subject) const override {
        QImage thumbnail{{288, 288}, QImage::Format_RGB32};
        thumbnail.fill(art::colourOf(*pack.rules, subject));
        QPainter{&thumbnail}.drawImage(
            0, 0, ui::renderPicture(pictureOf(pack, subject), thumbnail.size()));
        QBuffer bytes;
        thumbnail.save(&bytes, "JPEG", 82);
        return bytes.data();
    }
};

} // namespace nevasca::window
