#pragma once

// The small pictures that travel inside packs and saved games.

#include "io/json/format.hpp"
#include "io/pack/picture_reader.hpp"

#include <nevasca/io/match.hpp>

#include <functional>

namespace nevasca::io {

/// In all. As text, they fit in a saved game beside the largest pack and the longest game.
inline constexpr qsizetype maxPackPictureBytes = qsizetype{4608} * 1024;
inline constexpr int maxPackPictures = rules::maxCardTypes + rules::maxWeatherCards;

struct Gathering {
    QString store{}; ///< a folder in which each picture is kept, so that it is decoded only once
    const std::atomic<bool>* cancel = nullptr; ///< once it is set, the result is incomplete
    std::function<void(int done, int total)> progress{};
};

/// The pack with its pictures gathered, and a warning for each that cannot be drawn. It may take
/// seconds: keep it off the window's thread.
SharedPack withPictures(const SharedPack& pack, const Gathering& how = {});
/// Whether withPictures() has anything to do.
bool needsGathering(const CardPack& pack);
/// Those of the pack's warnings that are about a picture.
Problems pictureWarnings(const CardPack& pack);

/// Writes the picture into the folder `store`, unless it is there. Throws an Error.
void keepPicture(const Picture& picture, const QString& store);
bool isPictureId(const QString& id);

/// Adds a key to `document`, if the pack has pictures.
void writePictures(const CardPack& pack, PicturesAs form, Json& document);
/// Throws an Error beyond the limits. Nothing is decoded.
void readPictures(const Field& document, CardPack& pack);

} // namespace nevasca::io
