#pragma once

#include "phone/artwork.hpp"

namespace nevasca::test {

/// The built-in pictures from the sources, with no means to draw.
class PlainArtwork : public phone::Artwork {
public:
    QString folder() const override { return NEVASCA_SOURCE_DIR "/assets/art"; }
    QString pictureOf(const io::CardPack& pack, words::Subject subject) const override {
        const QString own =
            std::visit([&](auto id) { return pack.pictureFile(pack.face(id)); }, subject);
        return own.isEmpty() ? QString{folder() + "/cards/unknown.svg"} : own;
    }
    QByteArray thumbnailOf(const io::CardPack& pack, words::Subject subject) const override {
        return "thumbnail of " + words::nameOf(pack, subject).toUtf8();
    }
    QString colourOf(const rules::Pack& /*pack*/, words::Subject /*subject*/) const override {
        return "#307242";
    }
    QString colourOf(rules::Seat /*seat*/) const override { return "#b03c2b"; }
};

} // namespace nevasca::test
