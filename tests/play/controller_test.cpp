// The controller with no window. The cases that are tagged [threads] also run under TSan.

#include "play/playing.hpp"
#include "storage/autosaves.hpp"
#include "support/catch.hpp"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using namespace std::chrono_literals;
using play::GameController;
using play::Request;

TEST_CASE("a turn goes through the named states, and the guard holds the next one back") {
    Playing playing{twoPeople()};
    GameController& game = playing.game;
    CHECK(game.state() == play::State::HandOver);
    playing.clock.advance(1s);
    CHECK_FALSE(game.act(Draw{Deck::Food}));
    CHECK(game.act(Request::ShowHand));
    CHECK(game.state() == play::State::Deciding);

    game.setPace({1, true});
    CHECK(game.act(Draw{Deck::Food}));
    CHECK(game.state() == play::State::Showing);
    for (int presses = 0; game.match().game.table().turn == 0; ++presses) {
        REQUIRE(presses < 20);
        playing.clock.advance(1s);
        game.act(game.match().game.table().phase == Phase::Draw ? Command{Draw{Deck::Food}}
                                                                : EndTurn{});
    }
    playing.clock.advance(699ms);
    CHECK_FALSE(game.act(Request::ShowHand));
    playing.clock.advance(1ms);
    CHECK(game.act(Request::ShowHand));
    game.setPaused(true);
    CHECK(game.state() == play::State::Paused);
    CHECK_FALSE(game.scene().handBar.hand);
}

TEST_CASE("computers play a whole game while it is saved, paused and resumed", "[threads]") {
    io::Match match = twoPeople();
    match.company.players[0].kind = io::PlayerKind::Easy;
    match.company.players[1].kind = io::PlayerKind::Normal;
    Playing playing{match};
    const QTemporaryDir home;
    const auto folders = storage::Folders::under(home.path());
    const auto file = std::make_shared<storage::GameFile>(folders);
    storage::Autosaver autosaver;
    QObject::connect(&playing.game, &GameController::matchChanged, &autosaver,
                     [&] { autosaver.save(storage::workOf(file, playing.game.match())); });
    while (playing.game.state() != play::State::Over) {
        playing.game.setPaused(true); // which cancels a thought in mid-flight
        playing.game.setPaused(false);
        playing.waitUntil([&, before = playing.moves()] { return playing.moves() > before; });
    }
    autosaver.flush();
    CHECK(storage::peekGame(folders, file->id()).match.game.record() ==
          playing.game.match().game.record());
}

TEST_CASE("a hint arrives from several threads, but never after the move that outdates it",
          "[threads]") {
    Playing playing{twoPeople()};
    GameController& game = playing.game;
    playing.clock.advance(1s);
    game.act(Request::ShowHand);
    playing.clock.advance(1s);
    REQUIRE(game.act(Request::Hint));
    REQUIRE(game.act(Draw{Deck::Food}));
    QCoreApplication::processEvents();
    CHECK(isEmpty(game.scene().handBar.note.heading));
    REQUIRE(game.act(Request::Hint));
    playing.waitUntil([&] { return !game.scene().handBar.note.text.isEmpty(); });
    CHECK(startsWith(game.scene().handBar.note.heading, "Draw"));
}
