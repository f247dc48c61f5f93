#include "play_out.hpp"

#include <nevasca/bots/advice.hpp>
#include <nevasca/bots/review.hpp>

#include <algorithm>
#include <cmath>

namespace nevasca::bots {

using namespace rules;

std::optional<Review> review(const Game& game, const Effort& effort,
                             const std::function<void(int done, int total)>& progress) {
    constexpr int playOuts = 200;
    constexpr double notable = 0.15;
    const auto history = game.history();
    Review found;
    found.seats.resize(game.table().players);
    for (const Game::Moment& moment : history) {
        if (effort.cancelled()) {
            return std::nullopt;
        }
        PerSeat<double>& chances = found.winChances.emplace_back();
        for (int world = 0; world < playOuts; ++world) {
            Chance chance{effort.seed + world};
            const SeatSet winners = playOut(game.pack(), moment.state, chance);
            for (const Seat seat : winners) {
                chances[seat] += 1.0 / winners.size() / playOuts;
            }
        }
        if (progress) {
            progress(static_cast<int>(found.winChances.size()), static_cast<int>(history.size()));
        }
    }
    for (std::size_t moment = 0; game.historyIsComplete() && moment + 1 < history.size();
         ++moment) {
        const State& state = history[moment].state;
        const Seat seat = state.table.toAct();
        const Move& move = game.record().moves[moment];
        const double swing = found.winChances[moment + 1][seat] - found.winChances[moment][seat];
        if (std::abs(swing) > notable) {
            found.turningPoints.push_back({moment, seat, swing});
        }
        SeatReview& own = found.seats[seat];
        if (!move.outcomes.empty()) {
            own.luck += swing;
        } else if (swing < -notable) {
            const Command better = advise(game.pack(), state.view(seat), effort).best.command;
            own.choices += swing;
            own.mistakes.push_back({moment, move.command, better, -swing});
            std::ranges::sort(own.mistakes, std::greater{}, &Mistake::cost);
        }
    }
    return found;
}

} // namespace nevasca::bots
