#include "outcomes.hpp"
#include "parallel.hpp"

#include <nevasca/bots/review.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

/// Adds the Food that each seat had after a roll, less what it would have had on average.
void addDiceLuck(const Game& game, std::size_t moment, PerSeat<double>& luck) {
    const Move& move = *game.moveBefore(moment + 1);
    if (move.outcomes.dice.empty()) {
        return;
    }
    const Table& rolled = game.history()[moment + 1].state.table;
    const auto compare = [&](const Belief& possible, float probability) {
        for (const Seat seat : rolled.seats()) {
            const int gain = rolled.cabins[seat].food() - possible.table().cabins[seat].food();
            luck[seat] += double{probability} * gain;
        }
    };
    const Belief before = Belief::allSeeing(game.history()[moment].state);
    Outcomes{game.pack()}.forEach(before, move.command, compare);
}

double costOfMistakes(const Review& review, Seat seat) {
    double cost = 0;
    for (const Mistake& mistake : review.mistakes) {
        cost += mistake.seat == seat ? mistake.cost : 0;
    }
    return cost;
}

} // namespace

std::optional<Review> review(const Game& game, const Effort& effort,
                             const std::function<void(int done, int total)>& progress) {
    const auto history = game.history();
    Review found;
    found.rankings.resize(history.size());
    const auto rankMoment = [&](int /*worker*/, int moment) {
        const State& state = history[moment].state;
        if (state.table.phase != Phase::Over) {
            found.rankings[moment] = rank(game.pack(), state.view(state.table.toAct()), effort);
        }
    };
    if (!shareOut(static_cast<int>(history.size()), effort, progress, rankMoment)) {
        return std::nullopt;
    }

    for (std::size_t moment = 0; moment + 1 < history.size(); ++moment) {
        const Move* move = game.moveBefore(moment + 1);
        if (move == nullptr) {
            continue;
        }
        addDiceLuck(game, moment, found.diceLuck);
        const Ranking& ranking = found.rankings[moment];
        const double cost = ranking.front().chance - chanceOf(ranking, move->command);
        if (cost >= smallestMistake) {
            found.mistakes.push_back(
                {moment, history[moment].state.table.toAct(), move->command, cost});
        }
    }
    return found;
}

Causes causesOf(const Review& review, Seat winner, Seat loser) {
    constexpr double tellingLuck = 1;        // in Food
    constexpr double tellingMistakes = 0.08; // in chance of winning
    const double luck = review.diceLuck[winner] - review.diceLuck[loser];
    const double mistakes = costOfMistakes(review, loser) - costOfMistakes(review, winner);
    return {.dice = luck >= tellingLuck, .choices = mistakes >= tellingMistakes};
}

std::vector<Mistake> mistakesToStudy(const Review& review, const Game& game, SeatSet seats) {
    constexpr std::size_t most = 3;
    const auto turnOf = [&](const Mistake& mistake) {
        const Table& table = game.history()[mistake.moment].state.table;
        return std::pair{table.round(), table.turn};
    };
    std::vector<Mistake> left = review.mistakes;
    std::erase_if(left, [&](const Mistake& mistake) { return !seats.contains(mistake.seat); });

    std::vector<Mistake> chosen;
    const auto urgency = [&](const Mistake& mistake) {
        return std::pair{-std::ranges::count(chosen, mistake.seat, &Mistake::seat), mistake.cost};
    };
    while (!left.empty() && chosen.size() < most) {
        const Mistake next = std::ranges::max(left, {}, urgency);
        chosen.push_back(next);
        std::erase_if(left, [&](const Mistake& other) { return turnOf(other) == turnOf(next); });
    }
    std::ranges::sort(chosen, {}, &Mistake::moment);
    return chosen;
}

} // namespace nevasca::bots
