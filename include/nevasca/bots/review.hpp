#pragma once

// How a game was won. A moment is an index into Game::history(); chances are fractions of a win.

#include <nevasca/bots/player.hpp>
#include <nevasca/rules/game.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace nevasca::bots {

/// The move from `moment` to the next changed the chance of `seat` by `swing`.
struct TurningPoint {
    std::size_t moment = 0;
    rules::Seat seat = 0;
    double swing = 0;
};

/// A choice that was clearly worse than another, on what its player could know.
struct Mistake {
    std::size_t moment = 0;
    rules::Command played;
    rules::Command better;
    double cost = 0; ///< positive
};

struct SeatReview {
    double luck = 0;    ///< what dice and cards gave beyond their average; the seats add up to 0
    double choices = 0; ///< what the seat's own decisions gave away: zero or negative
    std::vector<Mistake> mistakes; ///< costliest first
};

struct Review {
    std::vector<rules::PerSeat<double>> winChances; ///< one for each moment
    std::vector<TurningPoint> turningPoints;        ///< the largest few, in the order of play
    std::vector<SeatReview> seats;
};

/// Nothing if cancelled. `progress` may be empty; it is called on the caller's thread.
std::optional<Review> review(const rules::Game& game, const Effort& effort,
                             const std::function<void(int done, int total)>& progress);

} // namespace nevasca::bots
