#include "play/game_controller.hpp"
#include "support/catch.hpp"
#include "support/manual_clock.hpp"
#include "support/random_play.hpp"

#include <set>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using namespace std::chrono_literals;
using bots::Character;
using words::Mood;
using words::Occasion;

namespace {

/// Seat 0 is a person, and seat 1 the raider.
struct Onlooker {
    Onlooker() {
        match.company.players[1] = {"Kika", io::PlayerKind::Easy, {}, {}, Character::Raider};
    }

    play::NeighbourScene see(const Event& event) {
        log.push_back(event);
        reactions.witness(match.company, match.game.pack(), table, log);
        return now();
    }
    play::NeighbourScene now() const {
        const play::Situation situation{
            words::Wording{match}, match.company, {}, {}, {}, {}, table};
        CHECK_FALSE(reactions.sceneOf(0, situation));
        return reactions.sceneOf(1, situation).value_or(play::NeighbourScene{});
    }

    io::Match match = matchOf(seeded(2, 1));
    Table table = match.game.table();
    Events log;
    ManualClock clock;
    play::Reactions reactions{clock, [] {}};
};

bool speaksOf(const play::NeighbourScene& scene, Occasion occasion) {
    return scene.isSpeaking && scene.mood == moodAfter(occasion) &&
           remarksOf(scene.character, occasion).contains(scene.remark);
}

CardId firstOf(Kind kind) { return *io::basePack()->rules->cards(kind).begin(); }

} // namespace

TEST_CASE("a character has words for each thing that happens to it") {
    const CardId dish = firstOf(Kind::Food);
    const Sum snakeEyes{{1, 1}, {}};
    const std::vector<std::pair<Event, Occasion>> cases{
        {RoundStarted{1}, Occasion::Arrived},
        {Equipped{1, firstOf(Kind::Heat)}, Occasion::Built},
        {Summoned{1, firstOf(Kind::Ally), {}}, Occasion::Built},
        {Equipped{1, dish}, Occasion::Cooked},
        {Stored{1, dish}, Occasion::Cooked},
        {TestScored{1, dish, snakeEyes, 3}, Occasion::JustMissed},
        {BattleFought{1, 0, {}, {}, dish}, Occasion::Stole},
        {BattleFought{1, 0, {}, {}, {}}, Occasion::Repelled},
        {BattleFought{0, 1, {}, {}, dish}, Occasion::Robbed},
        {BattleFought{0, 1, {}, {}, {}}, Occasion::Defended}};
    for (const auto& [event, occasion] : cases) {
        CAPTURE(occasion);
        CHECK(speaksOf(Onlooker{}.see(event), occasion));
    }
    for (const Event& event :
         Events{RoundStarted{2}, Stored{0, dish}, TestScored{1, dish, snakeEyes, 4},
                Drew{1, Deck::Food, DrawReason::Action, dish}}) {
        CHECK(Onlooker{}.see(event) == play::NeighbourScene{Character::Raider});
    }

    Onlooker nearTheEnd;
    nearTheEnd.table.target = 1;
    CHECK(speaksOf(nearTheEnd.see(Stored{1, dish}), Occasion::NearlyWon));
}

TEST_CASE("everyday events get one remark a round, and no remark comes twice running") {
    const CardId dish = firstOf(Kind::Food);
    Onlooker onlooker;
    CHECK(onlooker.see(Stored{1, dish}).isSpeaking);
    onlooker.clock.advance(5s);
    const play::NeighbourScene second = onlooker.see(Stored{1, dish});
    CHECK_FALSE(second.isSpeaking);
    CHECK(second.mood == Mood::Glad);

    std::set<QString> remarks;
    for (int raid = 0; raid < 3; ++raid) {
        remarks.insert(onlooker.see(BattleFought{1, 0, {}, {}, dish}).remark);
    }
    CHECK(remarks.size() == 3);

    onlooker.reactions.resumeAt(0);
    CHECK(onlooker.now() == play::NeighbourScene{Character::Raider});
}

TEST_CASE("a character does not react before the dice have been shown") {
    io::Match match = Onlooker{}.match;
    Game& game = match.game;
    const auto hasFought = [&] {
        return std::ranges::any_of(game.events(), [](const Event& event) {
            const auto* battle = std::get_if<BattleFought>(&event);
            return battle != nullptr && battle->stolen;
        });
    };
    Random random{1};
    while (!hasFought()) {
        game.apply(pickFrom(game.legal(), random));
    }
    ManualClock clock;
    play::GameController replay{match, play::GameController::Start::Replay, clock};
    replay.setPaused(false);
    replay.seek(game.history().size() - 1, true);
    bool hasSpoken = false;
    for (; replay.state() == play::State::Showing; clock.advance(100ms)) {
        const play::Scene scene = replay.scene();
        hasSpoken = scene.cabins[1].neighbour.value_or(play::NeighbourScene{}).isSpeaking;
        CHECK(hasSpoken == (scene.stage.mood != play::Stage::Mood::Plain));
    }
    CHECK(hasSpoken);
}
