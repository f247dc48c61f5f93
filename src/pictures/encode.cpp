#include "pictures/encode.hpp"

#include <QBuffer>

#include <algorithm>
#include <span>

namespace nevasca::pictures {
namespace {

bool isOpaque(const QImage& image) {
    const std::span pixels{reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.width()) * image.height()};
    return std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

QByteArray written(const QImage& image, const char* format, int quality) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, format, quality);
    return file.data();
}

} // namespace

QByteArray encode(const QImage& image, qsizetype maxBytes) {
    const QImage converted = image.convertToFormat(QImage::Format_ARGB32);
    // A new QImage over the same pixels drops the text metadata, which Qt would write out.
    const QImage bare{converted.constBits(), converted.width(), converted.height(),
                      converted.format()};
    const bool isPhoto = isOpaque(bare);
    for (QImage smaller = bare;; smaller = bare.scaled(smaller.size() * 0.8, Qt::IgnoreAspectRatio,
                                                       Qt::SmoothTransformation)) {
        QByteArray bytes = isPhoto ? written(smaller, "jpeg", 88) : written(smaller, "png", -1);
        if (isPhoto && bytes.size() > maxBytes) {
            bytes = written(smaller, "jpeg", 70);
        }
        if (bytes.size() <= maxBytes || std::min(smaller.width(), smaller.height()) < 16) {
            return bytes;
        }
    }
}

} // namespace nevasca::pictures
