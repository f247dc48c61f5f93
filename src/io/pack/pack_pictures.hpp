#pragma once

// The small pictures that travel inside packs and saved games.

#include "io/json/format.hpp"
#include "io/pack/picture_reader.hpp"

#include <nevasca/io/card_pack.hpp>

#include <functional>

namespace nevasca::io {

/// In all. As text, they fit in a saved game beside the largest pack and the longest game.
inline constexpr qsizetype maxPackPictureBytes = qsizetype{4608} * 1024;
inline constexpr int maxPackPictures = rules::maxCardTypes + rules::maxWeatherCards;

struct PictureLoading {
    QString store{}; ///< a folder in which each picture is kept, so that it is decoded only once
    const std::atomic<bool>* cancel = nullptr; ///< once it is set, the result is incomplete
    std::function<void(int done, int total)> progress{};
};

/// The pack with the pictures of its folder taken in, the drawable ones marked, and a warning for
/// each of the others. None is removed. It may take seconds: keep it off the window's thread.
SharedPack withPictures(const SharedPack& pack, const PictureLoading& how = {});
/// Whether withPictures() has anything to do.
bool hasPicturesToLoad(const CardPack& pack);
/// Those of the pack's warnings that are about a picture.
Problems pictureWarnings(const CardPack& pack);

/// Adds the pack's pictures to `document`. With a `store`, the drawable ones are written into that
/// folder instead, and only named. Throws an Error.
void writePictures(const CardPack& pack, const QString& store, Json& document);
/// Gives the pictures that are only named their bytes, from the folder `store`.
void fetchPictures(CardPack& pack, const QString& store);
/// The start of a file, closed where its pictures begin. It is the whole document without them if
/// they come last, as the game writes them.
QByteArray readUpToPictures(const QString& path);
/// Throws an Error beyond the limits. Nothing is decoded.
void readPictures(const Field& document, CardPack& pack);

} // namespace nevasca::io
