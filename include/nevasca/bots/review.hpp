#pragma once

// How a game was won. A moment is an index into Game::history(); chances are fractions of a win.

#include <nevasca/bots/coach.hpp>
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

/// A group of mistakes of the same kind.
struct Finding {
    std::vector<Mistake> times; ///< costliest first; each may be too small to be a Mistake alone
    double cost = 0;            ///< of them all
    Reason reason;              ///< for the first of them
};

/// How a seat's chance went from `start` to `result`: the first four add up to the last.
template <class Number>
struct Account {
    Number start = 0;
    Number luck = 0;    ///< of its own draws, tests and battles, and of the weather
    Number choices = 0; ///< as SeatReview::choices
    Number others = 0;  ///< the other seats' choices and luck, and SeatReview::drift
    Number result = 0;

    bool operator==(const Account&) const = default;
};

/// Rounds to whole percentage points that still add up, each less than 1 from its exact value.
Account<int> inPoints(const Account<double>& account);

struct SeatReview {
    double luck = 0;    ///< what dice and cards gave beyond their average; the seats add up to 0
    double choices = 0; ///< what the seat's own decisions gave away: zero or negative
    std::vector<Mistake> mistakes; ///< costliest first
    Account<double> account{};
    /// The change that no roll, draw or choice explains: hands coming to light, and the error of
    /// the estimates.
    double drift = 0;
    std::vector<Finding> findings{}; ///< the costliest few, costliest first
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
