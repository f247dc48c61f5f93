#include "bots/games.hpp"
#include "storage/presets.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <numeric>

namespace nevasca::test {

using namespace rules;
using namespace bots;

namespace {

std::vector<Strategy> mixedTable() {
    return {strategyOf(Level::Normal), strategyOf(Level::Random), strategyOf(Level::Easy)};
}

std::int64_t sumOf(const auto& counts) {
    return std::accumulate(counts.values.begin(), counts.values.end(), std::int64_t{0});
}

} // namespace

TEST_CASE("each preset does what its name says") {
    using storage::Preset;
    const auto played = [](Preset preset, bots::Level first, int help = 0) {
        rules::Setup setup;
        setup.house = houseRulesOf(preset, {.help = {{help, 0}}});
        const std::array players{strategyOf(first), strategyOf(bots::Level::Normal)};
        return *simulate(base(), setup, players, 1000, {.seed = 1}, {}, bots::Help::FollowsPlayers);
    };
    const bots::Statistics printed = played(Preset::Printed, bots::Level::Normal);
    CHECK(played(Preset::Quick, bots::Level::Normal).commands < printed.commands / 2);
    const bots::Statistics even = played(Preset::EvenSeats, bots::Level::Normal);
    CHECK(std::abs(even.shareOfSeat(0).mean - 0.5) < printed.shareOfSeat(0).mean - 0.5);
    CHECK(even.draws[rules::Deck::Cabin] > printed.draws[rules::Deck::Cabin] + even.games);
    const bots::Statistics helped =
        played(Preset::SmallChildren, bots::Level::Easy, storage::helpForAChild);
    CHECK(std::abs(helped.shareOfPlayer(0).mean - 0.5) < 0.05);
}

TEST_CASE("a simulation depends on its seed and not on its threads") {
    const auto alone = simulate(base(), {}, mixedTable(), 100, {.seed = 5, .threads = 1});
    CHECK(alone == simulate(base(), {}, mixedTable(), 100, {.seed = 5, .threads = 3}));
    CHECK(alone != simulate(base(), {}, mixedTable(), 100, {.seed = 6, .threads = 1}));
}

TEST_CASE("a simulation accounts for every game, command and card") {
    std::int64_t commands = 0;
    std::int64_t snowballs = 0;
    const Strategy counting = [&](const Decision& decision, Random& random) {
        const Command command = strategyOf(Level::Random)(decision, random);
        ++commands;
        snowballs += command == Command{Play{card("snowball")}} ? 1 : 0;
        return command;
    };
    Setup setup;
    setup.mode = Mode::IceClock;
    const Statistics played = *simulate(base(), setup, std::array{counting, counting}, 100, {});
    CHECK(played.commands == commands);
    CHECK(played.uses[card("snowball")] == snowballs);
    CHECK(played.byEnding[Ending::Shared] > 0);
    CHECK(sumOf(played.byEnding) == 100);
    CHECK(sumOf(played.partsByPlayer) == 100 * Statistics::partsOfAWin);
    CHECK(sumOf(played.partsBySeat) == 100 * Statistics::partsOfAWin);
    CHECK(played.meanRounds() == 5);
}

TEST_CASE("players take each seat in turn") {
    std::vector<Seat> seats;
    std::vector<Strategy> players = mixedTable();
    players[0] = [&](const Decision& decision, Random& random) {
        if (decision.table.round() == 1 && decision.table.drawsLeft == drawsPerTurn) {
            seats.push_back(decision.table.turn);
        }
        return strategyOf(Level::Normal)(decision, random);
    };
    simulate(base(), {}, players, 4, {});
    CHECK(seats == std::vector{0, 1, 2, 0});
}

TEST_CASE("intervals are Wilson's") {
    CHECK(std::abs(shareOf(81, 263).low - 0.2553) < 1e-4);
    CHECK(std::abs(shareOf(81, 263).high - 0.3662) < 1e-4);
    CHECK(shareOf(0, 20).low == 0);
    CHECK(std::abs(shareOf(0, 20).high - 0.1611) < 1e-4);
}

TEST_CASE("a simulation stops when it is cancelled") {
    std::atomic<bool> cancel = false;
    const auto progress = [&](int done, int /*total*/) { cancel = done >= 3; };
    CHECK_FALSE(simulate(base(), {}, mixedTable(), 2'000'000'000, {.threads = 2, .cancel = &cancel},
                         progress));
}

TEST_CASE("a simulation refuses games that cannot be played") {
    CHECK_THROWS_AS(simulate(base(), {}, mixedTable(), 0, {}), std::invalid_argument);
    CHECK_THROWS_AS(simulate(base(), {}, std::array{strategyOf(Level::Easy)}, 1, {}),
                    std::invalid_argument);
}

} // namespace nevasca::test
