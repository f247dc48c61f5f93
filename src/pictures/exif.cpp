#include "pictures/decode.hpp"

#include <QDataStream>
#include <QtEndian>

#include <array>

namespace nevasca::pictures {
namespace {

/// From 1 to 8, as EXIF numbers them.
int orientationIn(const QByteArray& tiff) {
    constexpr quint16 orientationTag = 0x0112;
    QDataStream stream{tiff};
    stream.setByteOrder(tiff.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint32 signature = 0;
    quint32 directory = 0;
    quint16 entries = 0;
    stream >> signature >> directory;
    stream.device()->seek(directory);
    for (stream >> entries; entries > 0 && stream.status() == QDataStream::Ok; --entries) {
        std::array<quint16, 6> entry{}; // the tag, the type, a long count, and a padded value
        for (quint16& word : entry) {
            stream >> word;
        }
        if (entry[0] == orientationTag && entry[4] >= 1 && entry[4] <= 8) {
            return entry[4];
        }
    }
    return 1;
}

} // namespace

QByteArray chunkOf(const QByteArray& bytes, const QByteArray& format, const QByteArray& name) {
    // Both formats are a header and then chunks, each with its name and length in eight bytes.
    const bool isPng = format == "png";
    for (qsizetype at = isPng ? 8 : 12; at + 8 <= bytes.size();) {
        const char* head = bytes.constData() + at;
        const qsizetype length =
            isPng ? qFromBigEndian<quint32>(head) : qFromLittleEndian<quint32>(head + 4);
        if (bytes.mid(isPng ? at + 4 : at, 4) == name) {
            return bytes.mid(at + 8, length);
        }
        at += 8 + length + (isPng ? 4 : length % 2); // a checksum, or padding
    }
    return {};
}

QImageIOHandler::Transformations turnOf(const QByteArray& bytes, const QByteArray& format) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array turns{TransformationNone,
                               TransformationMirror,
                               TransformationRotate180,
                               TransformationFlip,
                               TransformationFlipAndRotate90,
                               TransformationRotate90,
                               TransformationMirrorAndRotate90,
                               TransformationRotate270};
    const QByteArray exif = chunkOf(bytes, format, format == "png" ? "eXIf" : "EXIF");
    return turns[orientationIn(exif.startsWith("Exif") ? exif.mid(6) : exif) - 1];
}

} // namespace nevasca::pictures
