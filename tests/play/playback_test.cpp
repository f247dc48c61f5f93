#include "play/playing.hpp"
#include "support/catch.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using play::Request;

TEST_CASE("a raid is saved at once, but shown only as each side throws") {
    io::Match match =
        matchAt(Scenario{}.weather("lost_traveller").cabin(1, {"salmon"}), {6, 6, 1, 1});
    match.company.secrecy = io::Secrecy::Open;
    Playing playing{match};
    playing.game.setPace({1, false});
    const auto foodShown = [&] { return playing.game.scene().table.cabins[0].food(); };

    REQUIRE(playing.press(Attack{1}));
    CHECK(playing.game.match().game.table().cabins[0].food() == 1);
    SeatSet throwers;
    for (int throws = 0; throws < 2; ++throws) {
        playing.wait(60'000);
        REQUIRE(playing.game.state() == play::State::Throwing);
        CHECK(foodShown() == 0);
        CHECK(playing.game.log().size() < playing.game.match().game.events().size());
        throwers.insert(playing.game.scene().thrower.value());
        REQUIRE(playing.game.act(Request::Throw));
    }
    playing.wait(60'000);
    CHECK(throwers == SeatSet{0, 1});
    CHECK(foodShown() == 1);
    CHECK(playing.game.log().size() == playing.game.match().game.events().size());
}

TEST_CASE("a show stands still while the game is paused") {
    Playing playing{twoPeople()};
    playing.press(Request::ShowHand);
    playing.game.setPace({1, true});
    playing.press(Draw{Deck::Food});
    playing.game.setPaused(true);
    playing.wait(60'000);
    CHECK(playing.game.momentShown() == 0);
    playing.game.setPaused(false);
    playing.wait(60'000);
    CHECK(playing.game.momentShown() == 1);
}

TEST_CASE(
    "a replay goes to any moment, takes no move, and opens hands only when the game is over") {
    const bool isFinished = GENERATE(true, false);
    const io::Match match = playedMatch(
        2, 1, [&](const Table& table) { return !isFinished && table.round() == 3; },
        bots::Level::Easy);
    ManualClock clock;
    play::GameController replay{match, play::GameController::Start::Replay, clock};
    replay.setPaused(false);
    replay.seek(5, false);
    clock.advance(play::Duration{1000});
    CHECK(replay.state() == play::State::Replaying);
    CHECK(replay.scene().table == match.game.history()[5].state.table);
    CHECK(replay.scene().openHands.size() == (isFinished ? 2 : 0));
    CHECK_FALSE(replay.act(Draw{Deck::Food}));
}

TEST_CASE("the lesson is won by doing what it points at") {
    const int chapter = GENERATE(range(0, play::lessonChapters));
    Playing playing{play::lessonChapter(chapter).match, chapter};
    playing.waitUntil([&] {
        if (const std::optional<play::Gesture> next = playing.game.scene().lesson->next) {
            playing.game.act(*next);
        }
        return playing.game.state() == play::State::Over;
    });
    const play::Chapter expected = play::lessonChapter(chapter);
    CHECK(playing.moves() == expected.match.game.record().moves.size() + expected.script.size());
}

TEST_CASE("the lesson refuses a fair move that it did not ask for, and says so") {
    Playing playing{play::lessonChapter(0).match, 0};
    int strays = 0;
    QObject::connect(&playing.game, &play::GameController::strayed, [&] { ++strays; });
    playing.press(Draw{Deck::Special});
    CHECK(strays == 1);
    CHECK(playing.moves() == 0);
}
