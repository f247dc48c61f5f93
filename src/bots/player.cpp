#include "rules_of_thumb.hpp"
#include "search.hpp"

#include <nevasca/bots/advice.hpp>
#include <nevasca/rules/legality.hpp>

namespace nevasca::bots {

using namespace rules;

namespace {

Command decide(const Decision& decision, Level level, Random& random, const Effort& effort) {
    const auto legal = decision.legal;
    // A random player draws from its stream even when it has no choice.
    if (legal.size() == 1 && level != Level::Random) {
        return legal.front();
    }
    switch (level) {
    case Level::Random: break;
    case Level::Easy: return byWhim(decision, random);
    case Level::Normal: return byRulesOfThumb(decision);
    case Level::Hard: return advise(decision.pack, decision.view(), effort).best.command;
    }
    return legal[random.below(static_cast<int>(legal.size()))];
}

} // namespace

Command choose(const Pack& pack, const View& view, Level level, const Effort& effort) {
    std::vector<Command> legal;
    listLegal(pack, view.table, view.hand, legal);
    Random random{effort.seed};
    return decide({pack, view.table, view.hand, legal}, level, random, effort);
}

Strategy strategyOf(Level level) {
    return [level](const Decision& decision, Random& random) {
        return decide(decision, level, random, {});
    };
}

Advice advise(const Pack& pack, const View& view, const Effort& effort) {
    const std::vector<Line> lines = Search{pack, trainedNetwork(), effort}.deepen({pack, view});
    const auto rate = [&](const Line& line) {
        return Rated{line.command, std::min(1.0, double{line.chances[view.seat]})};
    };
    return {rate(lines[0]), lines.size() > 1 ? std::optional{rate(lines[1])} : std::nullopt};
}

} // namespace nevasca::bots
