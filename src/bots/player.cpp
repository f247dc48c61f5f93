#include "play_out.hpp"

#include <nevasca/bots/advice.hpp>

#include <algorithm>
#include <functional>

namespace nevasca::bots {

using namespace rules;

Advice advise(const Pack& pack, const View& view, const Effort& effort) {
    constexpr int playOuts = 100;
    std::vector<Command> legal;
    listLegal(pack, view.table, view.hand, legal);
    std::vector<Rated> rated;
    for (const Command& command : legal) {
        double wins = 0;
        for (int world = 0; world < playOuts && !effort.cancelled(); ++world) {
            Chance chance{effort.seed + world};
            State state = imagine(pack, view, chance);
            step(pack, state, command, chance);
            const SeatSet winners = playOut(pack, state, chance);
            wins += winners.contains(view.seat) ? 1.0 / winners.size() : 0;
        }
        rated.push_back({command, wins / playOuts});
    }
    std::ranges::stable_sort(rated, std::greater{}, &Rated::winChance);
    return {rated[0], rated.size() > 1 ? std::optional{rated[1]} : std::nullopt};
}

Command choose(const Pack& pack, const View& view, Level level, const Effort& effort) {
    std::vector<Command> legal;
    listLegal(pack, view.table, view.hand, legal);
    Random random{effort.seed};
    if (level == Level::Random || (level == Level::Easy && random.below(4) == 0)) {
        return legal[random.below(static_cast<int>(legal.size()))];
    }
    return level == Level::Hard ? advise(pack, view, effort).best.command
                                : byRulesOfThumb(pack, view.table, view.hand, legal);
}

} // namespace nevasca::bots
