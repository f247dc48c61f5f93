#pragma once

#include <QImage>

namespace nevasca::pictures {

/// A JPEG of the pixels alone, or a PNG if any is transparent. It gives up quality, and then size,
/// to fit in `maxBytes`.
QByteArray encode(const QImage& image, qsizetype maxBytes);

} // namespace nevasca::pictures
