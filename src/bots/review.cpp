#include "findings.hpp"
#include "parallel.hpp"
#include "reasons.hpp"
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
/// Slips as small as this count when they are repeated.
constexpr double smallestSlip = 0.0075;
constexpr double smallestTurningPoint = 0.05;
constexpr std::size_t mostTurningPoints = 5;

/// A number for each seat, in two ways.
struct Standing {
    PerSeat<double> pooled;
    PerSeat<double> ownView; // by that seat's view alone, where its hand counts in full
};

struct Appraisal {
    Standing chances;
    Standing luck;
    double cost = 0;
    PerSeat<double> gifts; // each seat's gain from the choice, relative to the best choice
    std::optional<Mistake> slip;
    bool isMistake = false;
};

class Examiner {
public:
    Examiner(const Game& game, const Effort& effort)
        : game_(game), pack_(game.pack()), search_(pack_, trainedNetwork(), effort),
          outcomes_(pack_) {}

    Appraisal examine(std::size_t moment) {
        Appraisal appraisal;
        appraisal.chances = chancesAt(stateAt(moment));
        if (const Move* move = game_.moveBefore(moment + 1)) {
            appraisal.luck = luckOf(moment, *move);
            judgeChoice(moment, move->command, appraisal);
        }
        return appraisal;
    }

private:
    const State& stateAt(std::size_t moment) const { return game_.history()[moment].state; }

    /// Pools what each seat would say by a geometric mean, so that a seat that knows from its hand
    /// that the game is won outweighs those that cannot know.
    Standing chancesAt(const State& state) {
        const int players = state.table.players;
        Standing standing;
        PerSeat<double>& pooled = standing.pooled;
        std::fill_n(pooled.values.begin(), players, 1.0);
        for (Seat judge = 0; judge < players; ++judge) {
            const Chances opinion = search_.estimate({pack_, state.view(judge)});
            standing.ownView[judge] = opinion[judge];
            for (Seat seat = 0; seat < players; ++seat) {
                pooled[seat] *= std::pow(double{opinion[seat]}, 1.0 / players);
            }
        }
        const double total = std::accumulate(pooled.values.begin(), pooled.values.end(), 0.0);
        for (double& chance : pooled.values) {
            chance /= total;
        }
        return standing;
    }

    Standing luckOf(std::size_t moment, const Move& move) {
        if (move.outcomes.empty()) {
            return {};
        }
        Standing luck = chancesAt(stateAt(moment + 1));
        outcomes_.forEach(Belief::allSeeing(stateAt(moment)), move.command,
                          [&](const Belief& after, float probability) {
                              const Standing chances = chancesAt(after.state);
                              for (Seat seat = 0; seat < maxPlayers; ++seat) {
                                  luck.pooled[seat] -= probability * chances.pooled[seat];
                                  luck.ownView[seat] -= probability * chances.ownView[seat];
                              }
                          });
        return luck;
    }

    void judgeChoice(std::size_t moment, const Command& played, Appraisal& appraisal) {
        const Seat seat = stateAt(moment).table.toAct();
        const Belief belief{pack_, stateAt(moment).view(seat)};
        const std::vector<Line> lines = search_.deepen(belief, played);
        const Line& best = lines.front();
        const Line& chosen = *std::ranges::find(lines, played, &Line::command);
        appraisal.cost = best.chances[seat] - chosen.chances[seat];
        for (const Seat each : belief.table().seats()) {
            appraisal.gifts[each] = chosen.chances[each] - best.chances[each];
        }
        const double costAtAGlance = search_.estimateAfter(belief, best.command)[seat] -
                                     search_.estimateAfter(belief, played)[seat];
        const double sureCost = std::min(appraisal.cost, costAtAGlance);
        if (sureCost >= smallestSlip) {
            appraisal.slip = Mistake{moment, played, best.command, appraisal.cost};
        }
        appraisal.isMistake = sureCost >= smallestMistake;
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
        // Attribute it to the seat whose turn it was, unless another's swing is twice as big.
        TurningPoint point = pointFor(game.history()[moment].state.table.turn);
        for (Seat seat = 0; seat < game.table().players; ++seat) {
            if (size(pointFor(seat)) > 2 * size(point)) {
                point = pointFor(seat);
            }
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

/// Whether the weather, card or dice of a move were the seat's own.
bool isOwnLuck(Seat seat, const Table& before, const Move& move) {
    if (!move.outcomes.weather.empty()) {
        return true;
    }
    const std::optional<Seat> defender =
        before.inBattle() ? std::optional{before.defender} : targetOf(move.command);
    return seat == before.turn || seat == defender;
}

/// The estimates drift a little from move to move, in favour of whoever is playing. The drift is
/// booked under Account::others, the only part in which it cancels out over a game.
void settleAccount(Seat seat, const Game& game, std::span<const Appraisal> appraisals,
                   SeatReview& own) {
    Account<double>& account = own.account;
    account = {.start = appraisals.front().chances.pooled[seat],
               .choices = own.choices,
               .result = appraisals.back().chances.pooled[seat]};
    for (std::size_t moment = 0; moment < appraisals.size(); ++moment) {
        const Appraisal& appraisal = appraisals[moment];
        const Table& table = game.history()[moment].state.table;
        const Move* move = game.moveBefore(moment + 1);
        if (move != nullptr && isOwnLuck(seat, table, *move)) {
            account.luck += appraisal.luck.ownView[seat];
        } else {
            account.others += appraisal.luck.pooled[seat];
        }
        account.others += table.toAct() != seat ? appraisal.gifts[seat] : 0;
    }
    own.drift = account.result - account.start - account.luck - account.choices - account.others;
    account.others += own.drift;
}

} // namespace

Account<int> inPoints(const Account<double>& account) {
    const auto below = [](double chance) { return static_cast<int>(std::floor(100 * chance)); };
    Account<int> points{below(account.start), below(account.luck), below(account.choices),
                        below(account.others), static_cast<int>(std::lround(100 * account.result))};
    // The points that are still missing go to the parts that were rounded down the most.
    std::array parts{std::pair{100 * account.start - points.start, &points.start},
                     std::pair{100 * account.luck - points.luck, &points.luck},
                     std::pair{100 * account.choices - points.choices, &points.choices},
                     std::pair{100 * account.others - points.others, &points.others}};
    std::ranges::stable_sort(parts, std::greater{}, &std::pair<double, int*>::first);
    for (const auto& [remainder, part] : parts) {
        *part +=
            points.start + points.luck + points.choices + points.others < points.result ? 1 : 0;
    }
    return points;
}

std::optional<Review> review(const Game& game, const Effort& effort,
                             const std::function<void(int done, int total)>& progress) {
    std::vector<Appraisal> appraisals(game.history().size());
    const auto examine = [&](int /*worker*/, int moment) {
        appraisals[moment] = Examiner{game, effort}.examine(moment);
    };
    if (!shareOut(static_cast<int>(appraisals.size()), effort, progress, examine)) {
        return std::nullopt;
    }

    Review whole;
    PerSeat<std::vector<Mistake>> slips;
    whole.seats.resize(game.table().players);
    for (std::size_t moment = 0; moment < appraisals.size(); ++moment) {
        const Appraisal& appraisal = appraisals[moment];
        whole.winChances.push_back(appraisal.chances.pooled);
        for (Seat seat = 0; seat < game.table().players; ++seat) {
            whole.seats[seat].luck += appraisal.luck.pooled[seat];
        }
        const Seat chooser = game.history()[moment].state.table.toAct();
        whole.seats[chooser].choices -= appraisal.cost;
        if (appraisal.slip) {
            slips[chooser].push_back(*appraisal.slip);
        }
        if (appraisal.isMistake) {
            whole.seats[chooser].mistakes.push_back(*appraisal.slip);
        }
    }
    for (const Seat seat : game.table().seats()) {
        SeatReview& own = whole.seats[seat];
        std::ranges::stable_sort(own.mistakes, std::greater{}, &Mistake::cost);
        settleAccount(seat, game, appraisals, own);
        own.findings = findingsFrom(slips[seat], smallestMistake, game, effort);
    }
    whole.turningPoints = findTurningPoints(game, whole.winChances);
    return effort.cancelled() ? std::nullopt : std::optional{std::move(whole)};
}

} // namespace nevasca::bots
