#pragma once

// The scaled pictures that are embedded in packs and saved games.

#include "io/json/format.hpp"
#include "io/pack/picture_reader.hpp"

#include <nevasca/io/card_pack.hpp>

#include <functional>

namespace nevasca::io {

/// For all pictures together. In base64 they fit in a save with the largest pack and longest game.
inline constexpr qsizetype maxPackPictureBytes = qsizetype{4608} * 1024;
inline constexpr int maxPackPictures = rules::maxCardTypes + rules::maxWeatherCards;

inline constexpr int pictureIdLength = 40;

/// Writes the picture into the folder `store`, if it can. For a picture that can be done without.
void tryToStorePicture(const Picture& picture, const QString& store);
/// The bytes of the picture with that id in the folder `store`; empty if it is not there.
QByteArray storedPicture(const QString& store, const QString& id);

struct PictureLoading {
    QString store{}; ///< a folder that caches each picture, so that it is decoded only once
    const std::atomic<bool>* cancel = nullptr; ///< once it is set, the result is incomplete
    std::function<void(int done, int total)> progress{};
};

/// The pack with the pictures of its folder loaded, the drawable ones marked, and a warning for
/// each of the others. None is removed. It may take seconds: keep it off the window's thread.
SharedPack withPictures(const SharedPack& pack, const PictureLoading& how = {});
/// Whether withPictures() has anything to do.
bool hasPicturesToLoad(const CardPack& pack);
/// Those of the pack's warnings that are about a picture.
Problems pictureWarnings(const CardPack& pack);

/// Adds the pack's pictures to `document`. With a `store`, the drawable ones are written into that
/// folder instead, and only named. Throws an Error.
void writePictures(const CardPack& pack, const QString& store, Json& document);
/// Reads the bytes of the pictures that are referred to by id from the folder `store`.
void fetchPictures(CardPack& pack, const QString& store);
/// The start of a file, closed where its pictures begin. It is the whole document without them if
/// they come last, as the game writes them.
QByteArray readUpToPictures(const QString& path);
/// Throws an Error beyond the limits. Nothing is decoded.
void readPictures(const Field& document, CardPack& pack);

} // namespace nevasca::io
