#include "bots/claims.hpp"
#include "bots/games.hpp"
#include "support/catch.hpp"
#include "support/invented_pack.hpp"

#include <nevasca/bots/coach.hpp>

namespace nevasca::test {

using namespace rules;
using namespace bots;

namespace {

/// Its claims are checked on the way.
Reason reasonIn(const Scenario& scene, const Command& move) {
    const Reason reason = explain(scene.pack(), scene.state().view(scene.table().toAct()), move);
    CHECK(holds(scene.pack(), scene.state(), reason));
    return reason;
}

/// A 6 and a 1 for a second Animal, with a Gift in hand: any other face would make the 8.
Scenario withAGiftForAFox() {
    Scenario scene;
    scene.hand(0, {"fox", "beaver_gift"}).cabin(0, {"owl", "salmon"}).dice({6, 1});
    scene.play(Equip{card("fox")});
    return scene;
}

/// The game's last action is seat 1's, which must gain a Food or lose.
Scenario atTheLastAction(Ids hand) {
    Scenario scene;
    scene.cabin(0, {"broth"}).skipTurn();
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        scene.play(Draw{Deck::Cabin});
    }
    scene.weather("white_curtain").hand(1, hand).cabin(1, {"owl"}).actions(1);
    return scene;
}

} // namespace

TEST_CASE("a ranking gives every legal move a chance, best first") {
    const Game game = playedBy(Level::Easy, seeded(3, 2));
    for (std::size_t moment = 0; moment + 1 < game.history().size(); moment += 17) {
        const State& state = game.history()[moment].state;
        const Ranking ranking = rank(base(), state.view(state.table.toAct()), {});
        std::vector<Command> legal;
        listLegal(base(), state.table, state.hands[state.table.toAct()], legal);

        CHECK(std::ranges::is_permutation(ranking, legal, {}, &RatedMove::command));
        CHECK(std::ranges::is_sorted(ranking, std::greater{}, &RatedMove::chance));
        CHECK(ranking.front().chance <= 1);
        CHECK(ranking.back().chance >= 0);
        CHECK(rank(base(), state.view(state.table.toAct()), {.seed = 9, .threads = 2}) == ranking);
    }
}

TEST_CASE("a sure win has the chance 1, and a sure loss 0") {
    const Scenario scene = atTheLastAction({"salmon", "salmon", "salmon"});
    const Ranking ranking = rank(scene.pack(), scene.state().view(1), {});
    CHECK(ranking.front() == RatedMove{Store{card("salmon")}, 1});
    CHECK(chanceOf(ranking, EndTurn{}) == 0);
}

TEST_CASE("the first seat starts with the chance that it really has") {
    double first = 0;
    constexpr int games = 8;
    for (int seed = 0; seed < games; ++seed) {
        const Game game{io::basePack()->rules, seeded(2, seed)};
        first += rank(base(), game.view(game.table().toAct()), {}).front().chance / games;
    }
    CHECK(first == Approx(0.6).margin(0.05)); // the first seat's share between equal players
}

TEST_CASE("the odds of a test count the cards and Heat that can save it") {
    const Command test = Equip{card("salmon")};
    CHECK(*reasonIn(atTheLastAction({"salmon"}), test).chance == Approx(21.0 / 36));
    CHECK(*reasonIn(atTheLastAction({"salmon", "lucky_wind"}), test).chance == Approx(30.0 / 36));

    Scenario warm;
    warm.hand(0, {"salmon"}).cabin(0, {"fireplace"});
    const Reason reason = reasonIn(warm, test);
    CHECK(reason.purpose == Purpose::TestsWithHelp);
    CHECK(*reason.chance == Approx(1 - 15.0 / 36 * 15 / 36));
}

TEST_CASE("a hand of every Special is sure to pass, unless the weather forbids them") {
    Scenario scene;
    scene.hand(0, {"salmon"}).drain(Deck::Special);
    View view = scene.state().view(0);
    view.hand = scene.state().hands[1];
    view.hand.add(card("salmon"));
    CHECK(explain(scene.pack(), view, Equip{card("salmon")}).chance == 1);

    view.table = scene.weather("nothing_special").table();
    CHECK(explain(scene.pack(), view, Equip{card("salmon")}).purpose == Purpose::TestsFood);
}

TEST_CASE("nothing is kept for later in the last round") {
    CHECK_FALSE(reasonIn(withAGiftForAFox(), GiveUp{}).kept);
}

TEST_CASE("measured: every legal move has a true reason, or none, in any pack") {
    const std::uint64_t seed = GENERATE(range(0, 26));
    CAPTURE(seed);
    const Pack pack = seed < 4 ? base() : (seed == 4 ? strangePack() : *inventedPack(seed)->rules);
    Game game{std::make_shared<const Pack>(pack), seeded(3, seed)};
    Random random{2};
    while (!isOver(game)) {
        for (const Command& move : game.legal()) {
            const Reason reason = explain(pack, game.view(game.table().toAct()), move);
            CAPTURE(game.history().size(), move.index(), reason.purpose);
            CHECK(holds(pack, game.state(), reason));
        }
        playRandomly(game, random, 7);
    }
}

TEST_CASE("the audit of hints finds a false claim") {
    const Scenario scene = withAGiftForAFox();
    const Command rescue = PlayOnDie{card("beaver_gift"), 1};
    CHECK_FALSE(holds(scene.pack(), scene.state(), {GiveUp{}, Purpose::Forced}));
    CHECK_FALSE(holds(scene.pack(), scene.state(), {rescue, Purpose::Rescues, 15.0 / 36}));
    CHECK(*reasonIn(scene, rescue).chance == Approx(5.0 / 6));
}

} // namespace nevasca::test
