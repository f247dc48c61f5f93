#include "rules_of_thumb.hpp"
#include "search.hpp"

#include <nevasca/rules/legality.hpp>

namespace nevasca::bots {

using namespace rules;

namespace {

/// The chance of winning that a hard character gives away, at most, to keep to a habit.
constexpr float mostPaidForHabit = 0.04F;

/// Whether the command is one by which the others know the character.
bool isHabit(const Decision& decision, Character character, const Command& command) {
    if (decision.table.phase == Phase::Draw) {
        Taste taste = tasteOf(character);
        if (character == Character::Raider) {
            taste.specialsWanted = Taste{}.specialsWanted; // the search knows when it has enough
        }
        return command == byRulesOfThumb(decision, taste);
    }
    const std::optional<CardId> card = cardOf(command);
    switch (character) {
    case Character::Builder:
        return card && decision.pack.deck(*card) == Deck::Cabin &&
               !std::holds_alternative<Replace>(command);
    case Character::Raider: return targetOf(command).has_value();
    case Character::Cook: break;
    }
    return std::holds_alternative<Store>(command);
}

Command bySearch(const Decision& decision, std::optional<Character> character,
                 const Effort& effort) {
    const Belief belief{decision.pack, decision.view()};
    const std::vector<Line> lines = Search{decision.pack, trainedNetwork(), effort}.deepen(belief);
    const float best = lines.front().chances[belief.seat];
    if (!character || best >= 1) {
        return lines.front().command;
    }
    const auto habit = std::ranges::find_if(lines, [&](const Line& line) {
        return line.chances[belief.seat] >= best - mostPaidForHabit &&
               isHabit(decision, *character, line.command);
    });
    return (habit != lines.end() ? *habit : lines.front()).command;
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
    case Level::Easy:
        // A character's opening draws are how the others know it, so no whim changes them.
        return character && decision.table.phase == Phase::Draw
                   ? byRulesOfThumb(decision, tasteOf(character))
                   : byWhim(decision, tasteOf(character), random);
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
