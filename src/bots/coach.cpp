#include "reasons.hpp"

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/odds.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

/// How soon a person would think of the command: Food before all else, then the best odds.
double obviousness(const Pack& pack, const Table& table, const Command& command) {
    const std::optional<Odds> odds = oddsOf(pack, table, command);
    const double chance = odds ? odds->probability() : 0;
    return std::visit(
        Overloaded{
            [](Store) { return 10.0; },
            [&](Equip equip) { return pack[equip.card].kind == Kind::Food ? 9.0 : 3 + chance; },
            [&](Attack) { return 7 + chance; },
            [&](PlayOnSeat) { return 6 + chance; },
            [](Draw draw) { return PerDeck<double>{{1, 5, 2}}[draw.deck]; },
            [](Summon) { return 4.5; },
            [](Replace) { return 0.5; },
            [&](OneOf<Reroll, FlipHeat> auto) { return chance * 1.01; }, // they cost nothing
            [&](OneOf<Play, PlayOnDie, Retry, Pass> auto) { return chance; },
            [](OneOf<GiveUp, EndTurn> auto) { return 0.001; },
        },
        command);
}

/// Whether two commands differ only in a die, or in the name of a card.
bool comeToTheSame(const Pack& pack, const Belief& belief, const Command& one,
                   const Command& other) {
    if (one.index() != other.index() || targetOf(one) != targetOf(other)) {
        return false;
    }
    if (std::holds_alternative<Draw>(one) || std::holds_alternative<Replace>(one)) {
        return one == other;
    }
    const std::optional<CardId> card = cardOf(one);
    if (card == cardOf(other)) {
        return true;
    }
    if (pack[*card].kind == Kind::Food && pack[*cardOf(other)].kind == Kind::Food) {
        return belief.hand().count(*card) == belief.hand().count(*cardOf(other));
    }
    const Outcomes twins{pack};
    return twins.twinOf(*card) == twins.twinOf(*cardOf(other));
}

std::optional<Command> obviousBeside(const Pack& pack, const Belief& belief, const Command& best) {
    std::vector<Command> others;
    listLegal(pack, belief.table(), belief.hand(), others);
    const auto testsFood = [&](const Command& command) {
        return std::holds_alternative<Equip>(command) && pack[*cardOf(command)].kind == Kind::Food;
    };
    std::erase_if(others, [&](const Command& each) {
        const bool isJustAnotherDish =
            testsFood(best) && testsFood(each) && !breaksSet(pack, belief.hand(), each);
        return isJustAnotherDish || comeToTheSame(pack, belief, best, each);
    });
    if (others.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(
        others, {}, [&](const Command& each) { return obviousness(pack, belief.table(), each); });
}

/// The tolerance is half a percentage point in an even game, and less in a lopsided one.
bool isNearlyEqual(double best, double cost) { return cost <= 0.02 * best * (1 - best); }

} // namespace

Coaching coach(const Pack& pack, const View& view, const Effort& effort) {
    Search search{pack, trainedNetwork(), effort};
    const Belief belief{pack, view};
    const std::vector<Line> lines = search.deepen(belief);
    const Command& move = lines.front().command;
    const double winChance = std::min(1.0, double{lines.front().chances[view.seat]});
    const auto costOf = [&](const Command& other) {
        const bool isRated = std::ranges::find(lines, other, &Line::command) != lines.end();
        const std::vector<Line> rated = isRated ? lines : search.deepen(belief, other);
        return double{rated.front().chances[view.seat] -
                      std::ranges::find(rated, other, &Line::command)->chances[view.seat]};
    };

    Plan plan{pack, search, belief, move};
    const std::optional<Command> obvious = obviousBeside(pack, belief, move);
    Coaching coaching{{move, purposeOf(plan, obvious)}, winChance};
    if (!obvious || std::holds_alternative<purpose::Wins>(coaching.reason.purpose)) {
        return coaching;
    }
    const double cost = costOf(*obvious);
    if (isNearlyEqual(winChance, cost)) {
        coaching.asGood = obvious;
        return coaching;
    }
    coaching.reason.contrast = {*obvious,
                                drawbackOf(*obvious, cost, plan, coaching.reason.purpose)};
    const auto runnerUp = std::ranges::find_if(lines, [&](const Line& line) {
        return !comeToTheSame(pack, belief, move, line.command) &&
               !comeToTheSame(pack, belief, *obvious, line.command);
    });
    if (runnerUp != lines.end() && isNearlyEqual(winChance, costOf(runnerUp->command))) {
        coaching.asGood = runnerUp->command;
    }
    return coaching;
}

Reason explain(const Pack& pack, const View& view, const Command& better, const Command& worse,
               double cost, const Effort& effort) {
    Search search{pack, trainedNetwork(), effort};
    const Belief belief{pack, view};
    Plan plan{pack, search, belief, better};
    const Purpose purpose = purposeOf(plan, worse);
    return {better, purpose, Contrast{worse, drawbackOf(worse, cost, plan, purpose)}};
}

} // namespace nevasca::bots
