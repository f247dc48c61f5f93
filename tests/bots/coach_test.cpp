// Most cases name both moves themselves, so that they hold for any network.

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
Reason reasonIn(const Scenario& scene, const Command& better, const Command& worse) {
    Reason reason =
        explain(scene.pack(), scene.state().view(scene.table().toAct()), better, worse, 0.03, {});
    CHECK(audit(scene.pack(), scene.state(), reason).falsehoods == noFalsehoods);
    return reason;
}

Coaching coachingIn(const Scenario& scene) {
    Coaching coaching = coach(scene.pack(), scene.state().view(scene.table().toAct()), {});
    CHECK(audit(scene.pack(), scene.state(), coaching).falsehoods == noFalsehoods);
    return coaching;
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

TEST_CASE("giving up with an 83% rescue in hand says what the rescue is kept for") {
    const CardId gift = card("beaver_gift");
    const Reason reason = reasonIn(withAGiftForAFox(), GiveUp{}, PlayOnDie{gift, 1});
    const auto saves = std::get<purpose::Saves>(reason.purpose);
    CHECK(saves.special == gift);
    CHECK(saves.from == Approx(15.0 / 36));
    CHECK(saves.to > saves.from);
    CHECK(std::get<drawback::GainsLittle>(reason.contrast->drawback).chance == Approx(5.0 / 6));
}

TEST_CASE("a hint never passes over the best rescue in hand") {
    const Command rescue = PlayOnDie{card("beaver_gift"), 1};
    const Coaching coaching = coachingIn(withAGiftForAFox());
    const auto& contrast = coaching.reason.contrast;
    CHECK((coaching.reason.move == rescue ||
           (contrast ? contrast->other : coaching.asGood) == rescue));
}

TEST_CASE("the odds of a test count the cards that the search would fall back on") {
    const Coaching coaching = coachingIn(atTheLastAction({"salmon", "lucky_wind"}));
    CHECK(coaching.reason.move == Command{Equip{card("salmon")}});
    const auto passes = std::get<purpose::Passes>(coaching.reason.purpose);
    CHECK(passes.alone == Approx(21.0 / 36));
    CHECK(passes.reserve.specials == std::vector{card("lucky_wind")});
    CHECK(passes.withReserve == Approx(30.0 / 36));
    CHECK_FALSE(coaching.asGood);
}

TEST_CASE("a hint says when another move is as good") {
    const Coaching coaching = coachingIn(atTheLastAction({"salmon", "pancakes", "pancakes"}));
    REQUIRE(coaching.asGood);
    CHECK(CardSet{*cardOf(coaching.reason.move), *cardOf(*coaching.asGood)} ==
          CardSet{card("salmon"), card("pancakes")});
}

TEST_CASE("a reason for a draw counts only the cards that its player cannot see") {
    Scenario scene;
    scene.hand(0, {"broth", "broth"}).hand(1, {"broth"}).cabin(0, {"salmon"});
    const Reason reason = reasonIn(scene, Draw{Deck::Food}, Equip{card("broth")});
    CHECK(std::get<purpose::Collects>(reason.purpose).chance == Approx(7.0 / 25));
}

TEST_CASE("every legal move has a true reason, in any pack") {
    const std::uint64_t seed = GENERATE(range(0, 26));
    CAPTURE(seed);
    const Pack pack = seed == 0 ? base() : (seed == 1 ? strangePack() : *inventedPack(seed)->rules);
    Game game{std::make_shared<const Pack>(pack), seeded(3, 5)};
    Random random{2};
    for (int moment = 0; moment < 12 && !isOver(game); ++moment) {
        const std::vector<Command> legal = game.legal();
        if (legal.size() > 1) {
            const int better = random.below(static_cast<int>(legal.size()));
            const Reason reason = explain(pack, game.view(game.table().toAct()), legal[better],
                                          legal[(better + 1) % legal.size()], 0.03, {});
            CAPTURE(moment, reason.purpose.index(), reason.contrast->drawback.index());
            CHECK(audit(pack, game.state(), reason).falsehoods == noFalsehoods);
        }
        playRandomly(game, random, 7);
    }
}

TEST_CASE("the audit of hints finds a false claim") {
    const Scenario scene = withAGiftForAFox();
    const Command rescue = PlayOnDie{card("beaver_gift"), 1};
    const auto falsehoodsIn = [&](const Reason& reason) {
        return audit(scene.pack(), scene.state(), reason).falsehoods.size();
    };
    CHECK(falsehoodsIn({GiveUp{}, purpose::Forced{}}) == 1);
    CHECK(falsehoodsIn({GiveUp{}, purpose::NothingHelps{},
                        Contrast{rescue, drawback::Unlikely{15.0 / 36}}}) == 1);
    CHECK(falsehoodsIn({rescue, purpose::Passes{5.0 / 6, {.heat = 1}, 5.0 / 6}}) == 1);
}

} // namespace nevasca::test
