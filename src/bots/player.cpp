#include "rules_of_thumb.hpp"
#include "search.hpp"

#include <nevasca/rules/legality.hpp>

namespace nevasca::bots {

using namespace rules;

namespace {

Command bySearch(const Decision& decision, std::optional<Character> character,
                 const Effort& effort) {
    const Belief belief{decision.pack, decision.view()};
    const std::vector<Line> lines = Search{decision.pack, trainedNetwork(), effort}.deepen(belief);
    const float best = lines.front().chances[belief.seat];
    if (!character || best >= 1) {
        return lines.front().command;
    }
    // Half a percentage point in an even game, and less in a lopsided one.
    const float nearlyEqual = 0.02F * best * (1 - best);
    std::vector<Command> good; // the best comes last, where it wins a tie
    for (const Line& line : lines) {
        if (line.chances[belief.seat] >= best - nearlyEqual) {
            good.insert(good.begin(), line.command);
        }
    }
    return byRulesOfThumb({decision.pack, decision.table, decision.hand, good}, tasteOf(character));
}

Command decide(const Decision& decision, Level level, std::optional<Character> character,
               Random& random, const Effort& effort) {
    const auto legal = decision.legal;
    // A random player draws from its stream even when it has no choice.
    if (legal.size() == 1 && level != Level::Random) {
        return legal.front();
    }
    switch (level) {
    case Level::Random: break;
    case Level::Easy: return byWhim(decision, tasteOf(character), random);
    case Level::Normal: return byRulesOfThumb(decision, tasteOf(character));
    case Level::Hard: return bySearch(decision, character, effort);
    }
    return legal[random.below(static_cast<int>(legal.size()))];
}

} // namespace

Command choose(const Pack& pack, const View& view, Level level, const Effort& effort) {
    return choose(pack, view, level, std::nullopt, effort);
}

Command choose(const Pack& pack, const View& view, Level level, std::optional<Character> character,
               const Effort& effort) {
    std::vector<Command> legal;
    listLegal(pack, view.table, view.hand, legal);
    Random random{effort.seed};
    return decide({pack, view.table, view.hand, legal}, level, character, random, effort);
}

Strategy strategyOf(Level level) { return strategyOf(level, std::nullopt); }

Strategy strategyOf(Level level, std::optional<Character> character) {
    return [level, character](const Decision& decision, Random& random) {
        return decide(decision, level, character, random, {});
    };
}

} // namespace nevasca::bots
