#include "pictures/decode.hpp"

#include <QtEndian>

#include <boost/beast/zlib/inflate_stream.hpp>

namespace nevasca::pictures {

QByteArray uncompressed(const QByteArray& bytes) {
    constexpr qsizetype headerSize = 10;
    constexpr qsizetype trailerSize = 8;
    constexpr char hasFileName = 8;
    if (!bytes.startsWith("\x1f\x8b")) {
        return bytes;
    }
    if (bytes.size() < headerSize + trailerSize) {
        throw io::PictureFault::Damaged;
    }
    const qsizetype start =
        (bytes[3] & hasFileName) != 0 ? bytes.indexOf('\0', headerSize) + 1 : headerSize;
    const auto size = qFromLittleEndian<quint32>(bytes.last(4).constData());
    if (size > io::maxPictureBytes) { // most likely, the last bytes are not the trailer
        throw io::PictureFault::Damaged;
    }

    namespace zlib = boost::beast::zlib;
    QByteArray plain(size, 0);
    zlib::z_params stream;
    stream.next_in = bytes.constData() + start;
    stream.avail_in = bytes.size() - start;
    stream.next_out = plain.data();
    stream.avail_out = plain.size();
    boost::beast::error_code error;
    zlib::inflate_stream{}.write(stream, zlib::Flush::finish, error);
    if (error != zlib::error::end_of_stream) {
        throw io::PictureFault::Damaged;
    }
    return plain;
}

} // namespace nevasca::pictures
