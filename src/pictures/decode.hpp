#pragma once

// Each of these throws an io::PictureFault for what it cannot read.

#include "io/pack/picture_reader.hpp"

#include <QImage>
#include <QImageIOHandler>

namespace nevasca::pictures {

/// Qt's name for the format, such as "jpeg", by the content. It is empty for an SVG, and for all
/// that Qt cannot read. It needs a QCoreApplication.
QByteArray photoFormatOf(const QByteArray& bytes);

/// The data of the first chunk of that name in a PNG or WebP; empty if there is none.
QByteArray chunkOf(const QByteArray& bytes, const QByteArray& format, const QByteArray& name);

/// These throw for a picture that Qt would read, but show wrongly.
void checkPhoto(const QByteArray& bytes, const QByteArray& format);
void checkDrawing(const QByteArray& svg);
/// The EXIF orientation of a PNG or WebP. Qt reads it only from a JPEG or TIFF.
QImageIOHandler::Transformations turnOf(const QByteArray& bytes, const QByteArray& format);

/// What to scale a picture to: `side` on its shorter side, unless it is very long.
QSize scaledSize(QSizeF size, int side);

/// Upright, in sRGB, and no larger than scaledSize().
QImage decodePhoto(const QByteArray& bytes, int side);
/// What a gzip file, such as an SVGZ, holds. Anything else comes back as it is.
QByteArray uncompressed(const QByteArray& bytes);

/// An SVG, drawn at scaledSize(). It needs a QGuiApplication.
QImage decodeDrawing(const QByteArray& bytes, int side);

} // namespace nevasca::pictures
