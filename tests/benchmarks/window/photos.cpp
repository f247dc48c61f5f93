#include "photos.hpp"

#include "support/positions.hpp"
#include "support/scratch.hpp"
#include "window/driver.hpp"

#include <QPixmapCache>

#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/times.h>
#include <unistd.h>
#endif

namespace nevasca::test {
namespace {

/// On Unix it includes the processes that decode pictures.
double processorSeconds() {
#ifdef Q_OS_UNIX
    tms used{};
    times(&used);
    return static_cast<double>(used.tms_utime + used.tms_stime + used.tms_cutime +
                               used.tms_cstime) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

/// With a 12-megapixel JPEG for each card and weather, grainy enough to take about 3 MB.
io::SharedPack packOfPhotos(const Scratch& scratch) {
    QImage photo{4032, 3024, QImage::Format_RGB32};
    rules::Random grain{1};
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x) {
            const int speck = grain.below(18);
            photo.setPixel(x, y, qRgb(x / 20 + speck, y / 16 + speck, 90 + speck));
        }
    }
    photo.save(scratch.path("photo.jpg"), nullptr, 90);
    io::CardPack pack = *io::basePack();
    for (int number = 0; auto* faces : {&pack.cardFaces, &pack.weatherFaces}) {
        for (io::Face& face : *faces) {
            face.picture = QString::number(++number) + ".jpg";
            QFile::copy(scratch.path("photo.jpg"), scratch.path(face.picture));
        }
    }
    return io::loadPack(scratch.write("photos.json", io::writePack(pack)));
}

} // namespace

void measurePhotos() {
    const Scratch scratch;
    const io::SharedPack photos = packOfPhotos(scratch);
    const io::Match played = playedMatch(3, 1);
    for (const auto& [what, pack] : {std::pair{"a warm-up", io::basePack()},
                                     {"the base pack", io::basePack()},
                                     {"photos, the first time", photos},
                                     {"photos, again", photos}}) {
        QPixmapCache::clear();
        Driver driver{scratch.path("home")};
        driver.window().resize(1920, 1080);
        const double before = processorSeconds();
        driver.start(matchOf(played.game.record().setup, pack));
        for (const rules::Move& move : played.game.record().moves) {
            driver.give(move.command);
        }
        std::printf("%-24s %.1f s of processor time\n", what, processorSeconds() - before);
    }
}

} // namespace nevasca::test
