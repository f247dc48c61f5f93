#pragma once

#include "play/game_controller.hpp"
#include "support/manual_clock.hpp"
#include "support/positions.hpp"
#include "support/waiting.hpp"

namespace nevasca::test {

/// A controller with no window, at instant speed, whose dice roll themselves.
struct Playing {
    explicit Playing(const io::Match& match, std::optional<int> chapter = {})
        : game(match, startOf(match), clock, chapter) {
        game.setPace({0, true});
        game.setPaused(false);
    }

    static play::GameController::Start startOf(const io::Match& match) {
        using enum play::GameController::Start;
        return match.game.history().size() == 1 ? NewGame : SavedGame;
    }

    void wait(int milliseconds) { clock.advance(play::Duration{milliseconds}); }
    void waitUntil(const std::function<bool()>& done) {
        test::waitUntil(done, [this] { wait(500); });
    }
    /// A deliberate press, long after the last.
    bool press(const play::Gesture& gesture, play::Surface surface = {}) {
        wait(1000);
        return game.act(gesture, surface);
    }
    std::size_t moves() const { return game.match().game.record().moves.size(); }

    ManualClock clock;
    play::GameController game;
};

/// Ana starts.
inline io::Match twoPeople() {
    rules::Setup setup = seeded(2, 1);
    setup.first = 0;
    return matchOf(setup);
}

} // namespace nevasca::test
