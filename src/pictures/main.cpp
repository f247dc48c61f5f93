// Decodes one picture for the game, which starts it. src/io/pack/picture_reader.hpp says how.

#include "pictures/decode.hpp"
#include "pictures/encode.hpp"
#include "pictures/limits.hpp"

#include <QBuffer>
#include <QFile>
#include <QGuiApplication>
#include <QImageReader>

#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace nevasca::pictures {
namespace {

using io::PictureJob;

constexpr int framingSide = 2 * io::scaledPictureSide;
constexpr int secondsForAPhoto = 40;
constexpr int secondsForADrawing = 5;
constexpr int secondsForAScaledPicture = 1;

void verify(const QByteArray& bytes, int& argc, char** argv) {
    static const QCoreApplication forPlugins{argc, argv};
    giveUpAfter(secondsForAScaledPicture);
    const QByteArray format = photoFormatOf(bytes);
    if (format != "jpeg" && format != "png") {
        throw io::PictureFault::NotScaled;
    }
    QBuffer file;
    file.setData(bytes);
    const QSize size = QImageReader{&file, format}.size();
    if (std::max(size.width(), size.height()) > io::scaledPictureSide) {
        throw io::PictureFault::NotScaled;
    }
    decodePhoto(bytes, io::scaledPictureSide);
}

QImage decode(const QByteArray& bytes, int side, int& argc, char** argv) {
    if (bytes.isEmpty()) {
        throw io::PictureFault::Empty;
    }
    if (const QCoreApplication forPlugins{argc, argv}; !photoFormatOf(bytes).isEmpty()) {
        giveUpAfter(secondsForAPhoto);
        return decodePhoto(bytes, side);
    }
    if (bytes.mid(4, 4) == "ftyp" &&
        QByteArrayList{"hei", "hev", "mif", "msf", "avi"}.contains(bytes.mid(8, 3))) {
        throw io::PictureFault::Heic;
    }
#ifndef _WIN32 // Windows' own platform plugin needs no display, and only it finds the fonts
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    static const QGuiApplication forFonts{argc, argv};
    giveUpAfter(secondsForADrawing);
    return decodeDrawing(bytes, side);
}

QByteArray answer(const QByteArray& bytes, int& argc, char** argv) {
    const qsizetype maxBytes = QByteArray{argv[2]}.toLongLong();
    switch (static_cast<PictureJob>(QByteArray{argv[1]}.toInt())) {
    case PictureJob::Verify: verify(bytes, argc, argv); return {};
    case PictureJob::Frame: return encode(decode(bytes, framingSide, argc, argv), maxBytes);
    case PictureJob::Scale: break;
    }
    const QImage whole = decode(bytes, io::scaledPictureSide, argc, argv);
    const int side = std::min(whole.width(), whole.height());
    return encode(whole.copy((whole.width() - side) / 2, (whole.height() - side) / 2, side, side),
                  maxBytes);
}

int run(int argc, char** argv) {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    QFile input;
    if (argc != 3 || !input.open(stdin, QIODevice::ReadOnly)) {
        std::fputs("This is a part of Nevasca, which starts it to decode a picture.\n", stderr);
        return EXIT_FAILURE;
    }
    confine();
    qunsetenv("QT_LOGGING_RULES"); // which could hide the warning about a damaged JPEG
    try {
        const QByteArray picture = answer(input.readAll(), argc, argv);
        std::fwrite(picture.constData(), 1, picture.size(), stdout);
        return std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const io::PictureFault fault) {
        return static_cast<int>(fault);
    } catch (const std::exception&) { // out of memory
        return static_cast<int>(io::PictureFault::TooComplex);
    }
}

} // namespace
} // namespace nevasca::pictures

int main(int argc, char* argv[]) { nevasca::pictures::leave(nevasca::pictures::run(argc, argv)); }
