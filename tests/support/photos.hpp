#pragma once

#include <QBuffer>
#include <QImage>

namespace nevasca::test {

/// Red on the left and blue on the right, with a comment that must not travel.
inline QByteArray photoAs(const char* format, QSize size = {90, 60}) {
    QImage image{size, QImage::Format_RGB32};
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::fill_n(std::fill_n(row, size.width() / 2, qRgb(255, 0, 0)),
                    size.width() - size.width() / 2, qRgb(0, 0, 255));
    }
    image.setText("Description", "at home");
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, format);
    return file.data();
}

/// Whether the point, in fractions of the picture, is red.
inline bool isRedAt(const QImage& image, double x, double y) {
    const QColor colour = image.pixelColor(qRound(x * image.width()), qRound(y * image.height()));
    return colour.red() > 200 && colour.blue() < 60;
}

} // namespace nevasca::test
