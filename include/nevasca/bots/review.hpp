// Why a game went as it did. A moment is an index into Game::history().
#pragma once

#include <nevasca/bots/ranking.hpp>
#include <nevasca/rules/game.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace nevasca::bots {

/// A move is a mistake if it gives away this much chance of winning. Smaller gaps are within the
/// ranking's own error, and are held against nobody.
inline constexpr double smallestMistake = 0.03;

struct Mistake {
    std::size_t moment = 0;
    rules::Seat seat = 0;
    rules::Command played;
    double cost = 0; ///< the best move's chance, less that of the one played
};

struct Review {
    /// For each moment, that of the seat to act. It is empty once the game is over.
    std::vector<Ranking> rankings;
    std::vector<Mistake> mistakes; ///< in the order of play
    /// The Food that the dice gave each seat, less what they give on average. It is exact.
    rules::PerSeat<double> diceLuck;
};

/// Nothing if cancelled. `progress` may be empty; it is called on the caller's thread.
std::optional<Review> review(const rules::Game& game, const Effort& effort,
                             const std::function<void(int done, int total)>& progress);

/// What clearly favoured one seat over another. It may be both, or neither.
struct Causes {
    bool dice = false;
    bool choices = false;

    bool operator==(const Causes&) const = default;
};

Causes causesOf(const Review& review, rules::Seat winner, rules::Seat loser);

/// At most three of those seats' mistakes, in the order of play. Each seat's costliest comes before
/// anyone's second, and no two are from one turn.
std::vector<Mistake> mistakesToStudy(const Review& review, const rules::Game& game,
                                     rules::SeatSet seats);

} // namespace nevasca::bots
