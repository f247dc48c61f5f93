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
/// Room for the largest photos of phones that are sold as 200.
inline constexpr int maxPictureMegapixels = 210;
/// Of the square that the game keeps.
inline constexpr int scaledPictureSide = 640;
inline constexpr qsizetype maxScaledPictureBytes = qsizetype{256} * 1024;

enum class PictureJob : std::uint8_t {
    Scale,  ///< its middle square, upright, as a JPEG or PNG with no metadata
    Frame,  ///< all of it, and large enough to choose a part of
    Verify, ///< nothing, if it is such as Scale gives
};

/// They start above the statuses that a failure to start or an abort gives.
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
