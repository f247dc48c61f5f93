#include "play/playing.hpp"
#include "support/catch.hpp"
#include "support/counted_odds.hpp"
#include "support/invented_pack.hpp"
#include "words/wording.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using play::Request;

TEST_CASE("the table offers every legal move, with the chance that counting the dice gives") {
    const std::uint64_t seed = GENERATE(range(0, 16));
    io::Match match = matchOf(seeded(3, seed), seed < 2 ? io::basePack() : inventedPack(seed));
    match.company.secrecy = io::Secrecy::Open;
    Playing playing{match};
    const Game& game = playing.game.match().game;
    Random random{seed};
    while (!isOver(game) && playing.moves() < 120) {
        const play::Scene scene = playing.game.scene();
        const Command command = pickFrom(game.legal(), random);
        CAPTURE(seed, playing.moves(), command);
        const play::Offer* offer = scene.find(command);
        REQUIRE(offer != nullptr);
        REQUIRE_FALSE(offer->refusal);
        // A die's chance counts the spare rolls that may follow it, which calls_test.cpp checks.
        const bool rollsOneDie = chanceNeededBy(game.table(), command).type == ChanceType::OneDie;
        if (!offer->chance.isEmpty() && !rollsOneDie && offer->chance != "together") {
            const Odds odds = countedOdds(game.pack(), game.state(), command);
            const QString verdict = odds.certain() ? "succeeds" : "not enough";
            CHECK(offer->chance ==
                  (odds.outcomes == 1 ? verdict : words::percent(odds.probability())));
        }
        if (game.table().inBattle()) {
            const double kept = countedOdds(game.pack(), game.state(), Pass{}).probability();
            const double stolen = game.table().phase == Phase::Defend ? 1 - kept : kept;
            CHECK(startsWith(scene.stage.text, words::percent(stolen)));
        }
        const std::size_t before = playing.moves();
        playing.press(command);
        if (playing.moves() == before) {
            playing.press(command); // to confirm the end of a turn
        }
        REQUIRE(playing.moves() == before + 1);
    }
}
