#include "benchmarks/engine/opponents.hpp"
#include "bots/games.hpp"
#include "support/catch.hpp"

#include <future>
#include <thread>

namespace nevasca::test {

using namespace rules;
using namespace bots;

namespace {

Share shareAgainst(Level level, const Strategy& rival, int games, const Pack& pack = base()) {
    return simulate(pack, {}, std::array{strategyOf(level), rival}, games, {.seed = 3})
        ->shareOfPlayer(0);
}

Command choiceIn(const Scenario& scene, Level level, const Effort& effort = {}) {
    return choose(scene.pack(), scene.state().view(scene.table().toAct()), level, effort);
}

} // namespace

TEST_CASE("every level plays a game with every house rule to its end") {
    for (const bots::Level level : bots::allLevels) {
        rules::Setup setup = seeded(2, 3);
        setup.house = everyHouseRule;
        CHECK(isOver(playedBy(level, setup)));
    }
}

TEST_CASE("every level plays legally to the end, in any mode and with any pack") {
    for (const Level level : {Level::Random, Level::Easy, Level::Normal}) {
        for (int game = 0; game < 18; ++game) {
            Setup setup = seeded(minPlayers + game / 6, game);
            setup.mode = allModes[game % allModes.size()];
            CHECK_NOTHROW(playedBy(level, setup, game % 2 == 0 ? base() : strangePack()));
        }
    }
    Setup brief = seeded(3, 1);
    brief.mode = Mode::IceClock;
    CHECK_NOTHROW(playedBy(Level::Hard, brief, strangePack()));
}

TEST_CASE("easy beats random play and loses to normal about three times in four") {
    CHECK(shareAgainst(Level::Easy, strategyOf(Level::Random), 300).low > 0.85);
    const double share = shareAgainst(Level::Easy, strategyOf(Level::Normal), 1000).mean;
    CHECK(share > 0.19);
    CHECK(share < 0.31);
}

TEST_CASE("normal beats random play, the triple collector and plain rules of thumb") {
    CHECK(shareAgainst(Level::Normal, strategyOf(Level::Random), 600).low > 0.98);
    CHECK(shareAgainst(Level::Normal, benchmark::tripleCollector(), 400).low > 0.72);
    CHECK(shareAgainst(Level::Normal, benchmark::ruleOfThumb(), 400).low > 0.7);
}

TEST_CASE("normal beats random play with a pack that it was not fitted to") {
    CHECK(shareAgainst(Level::Normal, strategyOf(Level::Random), 300, strangePack()).low > 0.7);
}

TEST_CASE("no level but random lets a sure win go by") {
    for (const Level level : {Level::Easy, Level::Normal, Level::Hard}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Scenario scene;
            scene.cabin(0, {"salmon", "salmon", "salmon", "salmon", "salmon"})
                .cabin(1, {"pancakes", "pancakes", "pancakes", "pancakes", "pancakes", "owl"})
                .hand(0, {"broth", "broth", "broth", "fox"})
                .actions(1);
            REQUIRE(choiceIn(scene, level, {.seed = seed}) == Command{Store{card("broth")}});
            scene.play(Store{card("broth")});
            CHECK(choiceIn(scene, level, {.seed = seed}) == Command{EndTurn{}});
        }
    }
}

TEST_CASE("a defender plays its Rune to keep the Food that decides the game") {
    Scenario scene;
    scene.cabin(0, {"salmon", "salmon", "salmon", "salmon", "salmon", "fox"})
        .cabin(1, {"broth", "broth", "broth", "broth", "broth"})
        .hand(1, {"rune_of_protection"})
        .play(Attack{1});
    CHECK(choiceIn(scene, Level::Normal) == Command{Play{card("rune_of_protection")}});
    CHECK(choiceIn(scene, Level::Hard) == Command{Play{card("rune_of_protection")}});
}

TEST_CASE("players that think on several threads at once choose as each does alone") {
    const Level level = GENERATE(from_range(allLevels));
    const Game game = playedBy(Level::Easy, seeded(3, 4));
    constexpr int threads = 3;
    // Enough work for the threads to overlap even on one core.
    const std::size_t decisions = level == Level::Hard ? 1 : 3000;
    // Each thread has positions of its own, so that anything shared would mix them up.
    const auto choices = [&](std::size_t thread) {
        std::vector<Command> chosen;
        for (std::size_t index = 0; index < decisions; ++index) {
            const std::size_t moment = (thread * 50 + index) % (game.history().size() - 1);
            const State& state = game.history()[moment].state;
            chosen.push_back(
                choose(base(), state.view(state.table.toAct()), level, {.seed = moment}));
        }
        return chosen;
    };
    std::atomic<int> ready = 0; // GCC 12's std::latch can miss its wake-up on Windows
    std::array<std::future<std::vector<Command>>, threads> together;
    for (std::size_t thread = 0; thread < threads; ++thread) {
        together[thread] = std::async(std::launch::async, [&, thread] {
            for (++ready; ready < threads;) {
                std::this_thread::yield();
            }
            return choices(thread);
        });
    }
    for (std::size_t thread = 0; thread < threads; ++thread) {
        const bool same = together[thread].get() == choices(thread);
        CHECK(same);
    }
}

TEST_CASE("a cancelled player still gives a legal command") {
    const std::atomic<bool> cancelled = true;
    const Game game = playedBy(Level::Easy, seeded(4, 2));
    for (const Game::Moment& moment : game.history().first(game.history().size() - 1)) {
        const View view = moment.state.view(moment.state.table.toAct());
        const Command command = choose(base(), view, Level::Hard, {.cancel = &cancelled});
        REQUIRE_FALSE(findRefusal(base(), view.table, view.hand, command));
    }
}

} // namespace nevasca::test
