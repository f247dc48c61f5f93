#include "lists.hpp"

#include "support/positions.hpp"
#include "window/driver.hpp"

#include <nevasca/io/files.hpp>

#include <QDir>
#include <QElapsedTimer>

#include <cstdio>

namespace nevasca::test {
namespace {

double megabytesIn(const QString& key) {
    QFile status{"/proc/self/status"};
    if (!status.open(QFile::ReadOnly)) {
        throw std::runtime_error{"cannot read the memory in use"};
    }
    return QString{status.readAll()}.section(key, 1).section("kB", 0, 0).toDouble() / 1024;
}

void forgetPeakMemory() {
    QFile peak{"/proc/self/clear_refs"};
    if (!peak.open(QFile::WriteOnly | QFile::Unbuffered) || peak.write("5") != 1) {
        throw std::runtime_error{"cannot reset the peak of memory"};
    }
}

void fill(const storage::Folders& folders) {
    io::Match match =
        playedMatch(4, 1, [](const rules::Table& table) { return table.round() == 5; });
    for (int game = 0; game < 1000; ++game) {
        match.company.players[0].name = QString{"Game %1"}.arg(game);
        storage::GameFile{folders}.write(match);
    }
    io::CardPack pack = *io::basePack();
    for (int card = 0; card < 15; ++card) {
        const QString path = QString::number(card);
        pack.cardFaces[card].picture = path;
        pack.pictures[path] = io::Picture::of(QByteArray(io::maxScaledPictureBytes, 'x'));
    }
    const QByteArray fiveMegabytes = io::writePack(pack);
    QDir{}.mkpath(folders.packs());
    for (int number = 0; number < 50; ++number) {
        io::replaceFile(folders.packs() + QString{"/%1.nevascapack"}.arg(number), fiveMegabytes);
    }
}

/// Nothing here runs in the background, so the time to appear is also the stall.
double millisecondsToPaint(const std::function<void()>& show) {
    QElapsedTimer timer;
    timer.start();
    show();
    settle();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void measure(Driver& driver, const char* list, const std::function<void()>& open) {
    forgetPeakMemory();
    const double before = residentMegabytes();
    const double first = millisecondsToPaint(open);
    double slowest = 0;
    for (int page = 0; page < 20; ++page) {
        auto* next = qobject_cast<QAbstractButton*>(driver.find("Next page"));
        slowest = std::max(slowest, millisecondsToPaint([next] { next->click(); }));
    }
    std::printf("%-24s appears in %3.0f ms; slowest of 20 pages %3.0f ms; peak memory +%.1f MB\n",
                list, first, slowest, megabytesIn("VmHWM:") - before);
    driver.click("close");
}

} // namespace

double residentMegabytes() { return megabytesIn("VmRSS:"); }

void measureLists() {
    const QTemporaryDir home;
    fill(storage::Folders::under(home.path()));
    Driver driver{home.path()};
    driver.window().resize(1920, 1080);
    settle();
    measure(driver, "1,000 games", [&] { driver.window().run(window::MenuOption::OpenGame); });
    measure(driver, "50 packs, workshop",
            [&] { driver.window().run(window::MenuOption::Workshop); });
    driver.click("New game");
    auto* packs = qobject_cast<QAbstractButton*>(driver.find("Base game, Choose another pack"));
    measure(driver, "50 packs, set-up", [packs] { packs->click(); });
}

} // namespace nevasca::test
