// Takes the pictures that the README and docs/ show, into the folder that is named.

#include "driver.hpp"
#include "positions.hpp"
#include "words/languages.hpp"

#include <QApplication>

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

} // namespace

int main(int argc, char** argv) try {
    const QApplication application{argc, argv};
    Driver driver;
    const auto take = [&](const QString& name) {
        driver.pointAt(nullptr);
        if (!driver.picture().save(QCoreApplication::arguments().value(1) + u'/' + name + ".png")) {
            throw std::runtime_error{"cannot write into that folder"};
        }
    };
    words::useLanguage("pt_BR");
    take("Title screen");
    words::useLanguage("en");
    driver.open(lively());
    driver.click(play::Request::ShowHand);
    take("table");

    driver.open(playedMatch(4, 2));
    driver.click("Review");
    driver.waitUntil([&] { return driver.find("Each player's chance") != nullptr; });
    take("Review");

    driver.press(Qt::Key_F1);
    driver.click("Page: Cards");
    take("cards");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
