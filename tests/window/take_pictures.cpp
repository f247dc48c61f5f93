// Takes the pictures that the README and docs/ show, into the first folder that is named, and
// the frames of an animation into the second.

#include "driver.hpp"
#include "support/positions.hpp"
#include "words/languages.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <cstdio>

using namespace nevasca;
using namespace nevasca::test;

namespace {

/// The first game to reach a failed test with a good hand and well-stocked cabins.
io::Match lively() {
    const auto isLively = [](const rules::Table& table) {
        const auto& backs = table.backs[table.turn].values;
        return table.phase == rules::Phase::Test && table.round() >= 5 &&
               table.cabins[table.turn].readyHeat() > 0 && std::ranges::min(backs) >= 2 &&
               std::ranges::max(backs) <= 3 &&
               std::ranges::all_of(table.cabins.values,
                                   [](const rules::Cabin& cabin) { return cabin.food() >= 2; });
    };
    for (std::uint64_t seed = 1;; ++seed) {
        if (io::Match match = playedMatch(4, seed, isLively); !isOver(match.game)) {
            return match;
        }
    }
}

/// Frames of a raid that steals the sixth Food, in real time, each named for the time of its
/// taking.
void filmRaid(const QString& folder) {
    play::Clock realTime;
    Driver driver{{}, &realTime};
    driver.open(matchAt(Scenario{}
                            .weather("cutting_wind")
                            .hand(0, {"snowball", "owl", "cook"})
                            .hand(1, {"hunter", "fox"})
                            .cabin(0, {"salmon", "broth", "pancakes", "salmon", "broth", "fox",
                                       "eagle", "campfire"})
                            .cabin(1, {"broth", "salmon", "pancakes", "guard_dog", "beaver",
                                       "guardian", "fireplace"}),
                        {4, 3, 5, 2}));
    driver.setSpeed(storage::Speed::Normal);
    std::vector<std::pair<qint64, QImage>> frames;
    QElapsedTimer time;
    time.start();
    const auto film = [&](int more) {
        for (QDeadlineTimer end{more};
             driver.scene().state == play::State::Showing || !end.hasExpired(); QTest::qWait(60)) {
            frames.emplace_back(time.elapsed(), driver.window().grab().toImage());
        }
    };
    using enum play::Request;
    for (const play::Gesture& gesture : std::vector<play::Gesture>{
             rules::Attack{1}, play::Call{play::Call::Attack}, Throw, Throw}) {
        film(900);
        if (!driver.screen().game().act(gesture)) {
            throw std::runtime_error{"the raid did not go as planned"};
        }
        film(0);
    }
    film(600);
    for (const auto& [taken, frame] : frames) {
        frame.save(folder + QString::asprintf("/%06lld.bmp", taken));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application{argc, argv};
    filmRaid(QCoreApplication::arguments().value(2));
    Driver driver;
    const auto take = [&](const QString& name) {
        driver.pointAt(nullptr);
        if (!driver.picture().save(QCoreApplication::arguments().value(1) + u'/' + name + ".png")) {
            throw std::runtime_error{"cannot write into that folder"};
        }
    };
    words::useLanguage("pt_BR");
    take("title");
    words::useLanguage("en");
    driver.open(lively());
    driver.showHand();
    take("table");

    driver.open(playedMatch(4, 2));
    driver.click("Review");
    driver.waitUntil([&] { return driver.findStartingWith("Find a better move") != nullptr; });
    take("review");

    driver.press(Qt::Key_F1);
    driver.click("Page: Cards");
    take("cards");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
