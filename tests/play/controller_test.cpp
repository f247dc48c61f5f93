// The controller with no window. The cases that are tagged [threads] also run under TSan.

#include "play/game_controller.hpp"
#include "storage/kept_games.hpp"
#include "support/catch.hpp"
#include "support/manual_clock.hpp"
#include "support/random_play.hpp"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <thread>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using namespace std::chrono_literals;
using play::GameController;
using play::Request;

namespace {

struct Playing {
    explicit Playing(const io::Match& match) : game(match, GameController::Start::NewGame, clock) {
        game.setPace({0, true});
        game.setPaused(false);
    }

    void waitUntil(const std::function<bool()>& done) {
        while (!done()) {
            clock.advance(500ms);
            std::this_thread::yield();
            QCoreApplication::processEvents();
        }
    }
    std::size_t moves() const { return game.match().game.record().moves.size(); }

    ManualClock clock;
    GameController game;
};

io::Match twoPeople() {
    Setup setup = seeded(2, 1);
    setup.first = 0;
    return matchOf(setup);
}

} // namespace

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
    while (game.match().game.table().turn == 0) {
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
    CHECK_FALSE(game.scene().strip.hand);
}

TEST_CASE("computers play a whole game while it is saved, paused and resumed", "[threads]") {
    io::Match match = twoPeople();
    match.company.players[0].control = io::Control::Easy;
    match.company.players[1].control = io::Control::Normal;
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
    REQUIRE(game.act(Request::Hint));
    REQUIRE(game.act(Draw{Deck::Food}));
    QCoreApplication::processEvents();
    CHECK(game.scene().strip.note.heading.isEmpty());
    REQUIRE(game.act(Request::Hint));
    playing.waitUntil([&] { return !game.scene().strip.note.text.isEmpty(); });
    CHECK(game.scene().strip.note.heading.startsWith("Draw"));
}
