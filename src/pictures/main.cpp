// Decodes one picture for the game, which starts it. src/io/pack/picture_reader.hpp says how.

#include "pictures/decode.hpp"
#include "pictures/encode.hpp"

#include <QBuffer>
#include <QFile>
#include <QGuiApplication>
#include <QImageReader>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

namespace nevasca::pictures {
namespace {

using io::PictureJob;

constexpr int framingSide = 2 * io::keptPictureSide;
// Of processor time, so that a busy machine refuses nothing that an idle one draws.
constexpr int secondsForAPhoto = 40;
constexpr int secondsForADrawing = 5;
constexpr int secondsForAKeptPicture = 1;

void confine() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#elif !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer) // which maps terabytes
    constexpr rlim_t mostMemory = rlim_t{4} * 1000 * 1000 * 1000;
    const rlimit memory{mostMemory, mostMemory};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &noCoreFile);
#endif
}

void giveUpAfter(int seconds) {
    std::thread{[seconds] {
        while (std::clock() < seconds * CLOCKS_PER_SEC) {
            std::this_thread::sleep_for(std::chrono::milliseconds{100});
        }
        std::_Exit(static_cast<int>(io::PictureFault::TooComplex));
    }}.detach();
}

void verify(const QByteArray& bytes) {
    giveUpAfter(secondsForAKeptPicture);
    const QByteArray format = photoFormatOf(bytes);
    if (format != "jpeg" && format != "png") {
        throw io::PictureFault::NotAsKept;
    }
    QBuffer file;
    file.setData(bytes);
    const QSize size = QImageReader{&file, format}.size();
    if (std::max(size.width(), size.height()) > io::keptPictureSide) {
        throw io::PictureFault::NotAsKept;
    }
    decodePhoto(bytes, io::keptPictureSide);
}

QImage decode(const QByteArray& bytes, int side, int& argc, char** argv) {
    if (bytes.isEmpty()) {
        throw io::PictureFault::Empty;
    }
    if (!photoFormatOf(bytes).isEmpty()) {
        giveUpAfter(secondsForAPhoto);
        return decodePhoto(bytes, side);
    }
    if (bytes.mid(4, 4) == "ftyp" &&
        QByteArrayList{"hei", "hev", "mif", "msf", "avi"}.contains(bytes.mid(8, 3))) {
        throw io::PictureFault::Heic;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QGuiApplication forFonts{argc, argv};
    giveUpAfter(secondsForADrawing);
    return decodeDrawing(bytes, side);
}

QByteArray answer(const QByteArray& bytes, int& argc, char** argv) {
    const qsizetype maxBytes = QByteArray{argv[2]}.toLongLong();
    switch (static_cast<PictureJob>(QByteArray{argv[1]}.toInt())) {
    case PictureJob::Verify: verify(bytes); return {};
    case PictureJob::Frame: return encode(decode(bytes, framingSide, argc, argv), maxBytes);
    case PictureJob::Keep: break;
    }
    const QImage whole = decode(bytes, io::keptPictureSide, argc, argv);
    const int side = std::min(whole.width(), whole.height());
    return encode(whole.copy((whole.width() - side) / 2, (whole.height() - side) / 2, side, side),
                  maxBytes);
}

int run(int argc, char** argv) {
    QFile input;
    if (argc != 3 || !input.open(stdin, QIODevice::ReadOnly)) {
        std::fputs("This is a part of Nevasca, which starts it to decode a picture.\n", stderr);
        return EXIT_FAILURE;
    }
    confine();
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

// With no clean-up, since the thread of giveUpAfter() is still running.
int main(int argc, char* argv[]) { std::_Exit(nevasca::pictures::run(argc, argv)); }
