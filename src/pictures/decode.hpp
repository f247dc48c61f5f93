#pragma once

// Each of these throws an io::PictureFault for what it cannot read.

#include "io/pack/picture_reader.hpp"

#include <QImage>
#include <QImageIOHandler>

namespace nevasca::pictures {

/// "jpeg", "png" or "webp", by the first bytes; empty for anything else.
QByteArray photoFormatOf(const QByteArray& bytes);
/// The EXIF orientation of a PNG or WebP. Qt reads it only from a JPEG.
QImageIOHandler::Transformations turnOf(const QByteArray& bytes, const QByteArray& format);

/// What to scale a picture to: `side` on its shorter side, unless it is very long.
QSize scaledSize(QSizeF size, int side);

/// Upright, in sRGB, and no larger than scaledSize().
QImage decodePhoto(const QByteArray& bytes, int side);
/// An SVG, drawn at scaledSize(). It needs a QGuiApplication.
QImage decodeDrawing(const QByteArray& bytes, int side);

} // namespace nevasca::pictures
