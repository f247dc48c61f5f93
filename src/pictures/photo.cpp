#include "pictures/decode.hpp"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

#include <algorithm>

namespace nevasca::pictures {

using io::PictureFault;

namespace {

/// Qt fills the rest of a JPEG with grey where its data stops, and reports it only by a warning.
bool endedEarly = false;

void noteWarning(QtMsgType /*type*/, const QMessageLogContext& /*where*/, const QString& text) {
    endedEarly = endedEarly || text.contains("premature end", Qt::CaseInsensitive);
}

QImage turned(const QImage& image, QImageIOHandler::Transformations turn) {
    const bool across = turn.testFlag(QImageIOHandler::TransformationMirror);
    const bool down = turn.testFlag(QImageIOHandler::TransformationFlip);
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    const QImage mirrored = image.flipped(
        Qt::Orientations{}.setFlag(Qt::Horizontal, across).setFlag(Qt::Vertical, down));
#else
    const QImage mirrored = image.mirrored(across, down);
#endif
    return turn.testFlag(QImageIOHandler::TransformationRotate90)
               ? mirrored.transformed(QTransform{}.rotate(90))
               : mirrored;
}

/// A JPEG decodes fastest at a half, a quarter or an eighth of its size.
QSize quickSize(QSize size, QSize wanted) {
    int divisor = 8;
    while (divisor > 1 && size.width() / divisor < wanted.width()) {
        divisor /= 2;
    }
    return QSize{size.width() / divisor, size.height() / divisor}.expandedTo({1, 1});
}

/// Qt's readers of plain formats, such as BMP, stop without a word where the file does. Bytes that
/// are added to a whole file change nothing.
bool readsPastEnd(const QByteArray& bytes, const QByteArray& format, const QImage& read) {
    const QImage longer = QImage::fromData(bytes + QByteArray(1'000'000, '1'), format.constData());
    return !longer.isNull() && longer != read;
}

} // namespace

QByteArray photoFormatOf(const QByteArray& bytes) {
    // These are known even when they are damaged, or their plug-in is missing.
    if (bytes.startsWith("\xff\xd8\xff")) {
        return "jpeg";
    }
    if (bytes.startsWith("\x89PNG")) {
        return "png";
    }
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP") {
        return "webp";
    }
    QBuffer file;
    file.setData(bytes);
    const QByteArray format = QImageReader{&file}.format();
    return format.startsWith("svg") ? QByteArray{} : format;
}

QSize scaledSize(QSizeF size, int side) {
    constexpr double longestShape = 6;
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    return (size * std::min(side / shorter, longestShape * side / longer))
        .toSize()
        .expandedTo({1, 1});
}

QImage decodePhoto(const QByteArray& bytes, int side) {
    const QByteArray format = photoFormatOf(bytes);
    if (format == "webp" && !QImageReader::supportedImageFormats().contains(format)) {
        throw PictureFault::NoWebp;
    }
    QBuffer file;
    file.setData(bytes);
    QImageReader reader{&file, format};
    const QSize size = reader.size();

    if (qint64{size.width()} * size.height() > qint64{io::maxPictureMegapixels} * 1'000'000) {
        throw PictureFault::TooManyPixels;
    }
    checkPhoto(bytes, format);
    QImageReader::setAllocationLimit(0);
    reader.setAutoTransform(false);
    if (format == "jpeg" && !size.isEmpty()) {
        reader.setScaledSize(quickSize(size, scaledSize(size, side).boundedTo(size)));
    }
    const QtMessageHandler usual = qInstallMessageHandler(noteWarning);
    QImage photo = reader.read();
    qInstallMessageHandler(usual);
    const bool hasChunks = format == "png" || format == "webp";
    const bool isPlain = !hasChunks && format != "jpeg";
    if (photo.isNull() || endedEarly || (isPlain && readsPastEnd(bytes, format, photo))) {
        throw PictureFault::Damaged;
    }
    const QSize wanted = scaledSize(photo.size(), side).boundedTo(photo.size());
    const QColorSpace colours = photo.colorSpace();
    photo = photo.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_ARGB32);
    if (colours.isValid()) {
        photo.setColorSpace(colours);
        photo.convertToColorSpace(QColorSpace::SRgb);
    }
    return turned(photo, hasChunks ? turnOf(bytes, format) : reader.transformation());
}

} // namespace nevasca::pictures
