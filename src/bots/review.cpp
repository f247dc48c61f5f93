#include "parallel.hpp"
#include "search.hpp"

#include <nevasca/bots/review.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nevasca::bots {

using namespace rules;

namespace {

/// Nothing is sampled, so the only noise is the network's error. That differs from one depth to
/// another, so a mistake must cost this much both at a glance and in depth.
constexpr double smallestMistake = 0.02;
constexpr double smallestTurningPoint = 0.05;
constexpr std::size_t mostTurningPoints = 5;

struct Finding {
    PerSeat<double> chances;
    PerSeat<double> luck;
    double cost = 0;
    std::optional<Mistake> mistake;
};

class Examiner {
public:
    Examiner(const Game& game, const Effort& effort)
        : game_(game), pack_(game.pack()), search_(pack_, trainedNetwork(), effort),
          outcomes_(pack_) {}

    Finding examine(std::size_t moment) {
        Finding finding;
        finding.chances = chancesAt(stateAt(moment));
        if (const Move* move = game_.moveBefore(moment + 1)) {
            finding.luck = luckOf(moment, *move);
            judgeChoice(moment, move->command, finding);
        }
        return finding;
    }

private:
    const State& stateAt(std::size_t moment) const { return game_.history()[moment].state; }

    /// Pools what each seat would say by a geometric mean, so that a seat that knows from its hand
    /// that the game is won outweighs those that cannot know.
    PerSeat<double> chancesAt(const State& state) {
        const int players = state.table.players;
        PerSeat<double> pooled;
        std::fill_n(pooled.values.begin(), players, 1.0);
        for (Seat judge = 0; judge < players; ++judge) {
            const Chances opinion = search_.estimate({pack_, state.view(judge)});
            for (Seat seat = 0; seat < players; ++seat) {
                pooled[seat] *= std::pow(double{opinion[seat]}, 1.0 / players);
            }
        }
        const double total = std::accumulate(pooled.values.begin(), pooled.values.end(), 0.0);
        for (double& chance : pooled.values) {
            chance /= total;
        }
        return pooled;
    }

    PerSeat<double> luckOf(std::size_t moment, const Move& move) {
        if (move.outcomes.empty()) {
            return {};
        }
        PerSeat<double> luck = chancesAt(stateAt(moment + 1));
        outcomes_.forEach(Belief::allSeeing(stateAt(moment)), move.command,
                          [&](const Belief& after, float probability) {
                              const PerSeat<double> chances = chancesAt(after.state);
                              for (Seat seat = 0; seat < maxPlayers; ++seat) {
                                  luck[seat] -= probability * chances[seat];
                              }
                          });
        return luck;
    }

    void judgeChoice(std::size_t moment, const Command& played, Finding& finding) {
        const Seat seat = stateAt(moment).table.toAct();
        const Belief belief{pack_, stateAt(moment).view(seat)};
        const std::vector<Line> lines = search_.deepen(belief, played);
        const Line& best = lines.front();
        finding.cost =
            best.chances[seat] - std::ranges::find(lines, played, &Line::command)->chances[seat];
        const double costAtAGlance = search_.estimateAfter(belief, best.command)[seat] -
                                     search_.estimateAfter(belief, played)[seat];
        if (std::min(finding.cost, costAtAGlance) >= smallestMistake) {
            finding.mistake = Mistake{moment, played, best.command, finding.cost};
        }
    }

    const Game& game_;
    const Pack& pack_;
    Search search_;
    Outcomes outcomes_;
};

std::vector<TurningPoint> findTurningPoints(const Game& game,
                                            std::span<const PerSeat<double>> chances) {
    const auto size = [](const TurningPoint& point) { return std::abs(point.swing); };
    std::vector<TurningPoint> points;
    for (std::size_t moment = 0; moment + 1 < chances.size(); ++moment) {
        const auto pointFor = [&](Seat seat) {
            return TurningPoint{moment, seat, chances[moment + 1][seat] - chances[moment][seat]};
        };
        // It is told of the seat whose turn it was, unless another felt it much more.
        TurningPoint point = pointFor(game.history()[moment].state.table.turn);
        for (Seat seat = 0; seat < game.table().players; ++seat) {
            point = size(pointFor(seat)) > 2 * size(point) ? pointFor(seat) : point;
        }
        if (size(point) >= smallestTurningPoint && game.moveBefore(moment + 1) != nullptr) {
            points.push_back(point);
        }
    }
    std::ranges::stable_sort(points, std::greater{}, size);
    points.resize(std::min(points.size(), mostTurningPoints));
    std::ranges::sort(points, {}, &TurningPoint::moment);
    return points;
}

} // namespace

std::optional<Review> review(const Game& game, const Effort& effort,
                             const std::function<void(int done, int total)>& progress) {
    std::vector<Finding> findings(game.history().size());
    const auto examine = [&](int /*worker*/, int moment) {
        findings[moment] = Examiner{game, effort}.examine(moment);
    };
    if (!shareOut(static_cast<int>(findings.size()), effort, progress, examine)) {
        return std::nullopt;
    }

    Review whole;
    whole.seats.resize(game.table().players);
    for (std::size_t moment = 0; moment < findings.size(); ++moment) {
        const Finding& finding = findings[moment];
        whole.winChances.push_back(finding.chances);
        for (Seat seat = 0; seat < game.table().players; ++seat) {
            whole.seats[seat].luck += finding.luck[seat];
        }
        SeatReview& chooser = whole.seats[game.history()[moment].state.table.toAct()];
        chooser.choices -= finding.cost;
        if (finding.mistake) {
            chooser.mistakes.push_back(*finding.mistake);
        }
    }
    for (SeatReview& seat : whole.seats) {
        std::ranges::stable_sort(seat.mistakes, std::greater{}, &Mistake::cost);
    }
    whole.turningPoints = findTurningPoints(game, whole.winChances);
    return whole;
}

} // namespace nevasca::bots
