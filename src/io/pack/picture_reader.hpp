#pragma once

// Pictures from outside are decoded only by another program, src/pictures, so that none can hang
// or crash this one. It takes a job and a size in bytes as its arguments and the picture on its
// standard input, and answers with a picture on its standard output or a fault as its exit status.

#include <QByteArray>
#include <QString>

#include <atomic>
#include <cstdint>
#include <variant>

namespace nevasca::io {

inline constexpr qint64 maxPictureBytes = qint64{256} * 1024 * 1024;
/// Enough for the photos of phone cameras that are sold as 200 megapixels.
inline constexpr int maxPictureMegapixels = 210;
/// The side, in pixels, of the square that the game stores.
inline constexpr int scaledPictureSide = 640;
inline constexpr qsizetype maxScaledPictureBytes = qsizetype{256} * 1024;

enum class PictureJob : std::uint8_t {
    Scale,  ///< its middle square, upright, as a JPEG or PNG with no metadata
    Frame,  ///< all of it, and large enough to choose a part of
    Verify, ///< no output; succeeds if the picture is of the kind that Scale gives
};

/// Exit statuses of the reader. They start above those of an abort or a failure to start.
enum class PictureFault : std::uint8_t {
    Empty = 10,
    NotAPicture,
    Heic,
    NoWebp,
    Damaged,
    TooManyPixels,
    TooLarge,
    RefersOutside,
    TooComplex,
    Blank,
    PrintColours,
    DeepColourKey,
    UsesMask,
    UsesFilter,
    UsesOrnament,
    UsesColour,
    UsesGroupOpacity,
    UsesNesting,
    NotScaled,
    Missing,
    NoRoom,
    NoReader,
};

/// Such as "the file is empty".
QString reasonFor(PictureFault fault);

using PictureOrFault = std::variant<QByteArray, PictureFault>;

struct PictureRequest {
    PictureJob job = PictureJob::Scale;
    qsizetype maxBytes = maxScaledPictureBytes;
    const std::atomic<bool>* cancel = nullptr; ///< once it is set, the answer means nothing
};

/// Both wait for the other program: keep them off the window's thread.
PictureOrFault readPictureFile(const QString& path, const PictureRequest& request);
PictureOrFault readPictureData(const QByteArray& bytes, const PictureRequest& request);

} // namespace nevasca::io
