#include <nevasca/rules/event.hpp>

namespace nevasca::rules {
namespace {

/// The events that hold neither a secret nor a result of chance.
template <class Happening>
concept Plain = OneOf<Happening, Reshuffled, DrawsLost, FirstChosen, TurnStarted, Summoned, Stored,
                      TestStarted, TestScored, SpecialPlayed, SpareRollUsed, HeatFlipped, Retried,
                      Equipped, GaveUp, BattleStarted, Passed, BattleFought, TurnEnded, GameEnded>;

} // namespace

Events seenBy(std::optional<Seat> viewer, std::span<const Event> events) {
    const Overloaded hideSecret{
        [&](Drew& drew) {
            if (drew.seat != viewer) {
                drew.card.reset();
            }
        },
        [](const OneOf<Rolled, RoundStarted> auto& /*seenByAll*/) {},
        [](const Plain auto& /*seenByAll*/) {},
    };
    Events seen(events.begin(), events.end());
    for (Event& event : seen) {
        std::visit(hideSecret, event);
    }
    return seen;
}

Stack outcomesIn(std::span<const Event> events) {
    Stack outcomes;
    const Overloaded collect{
        [&](const Drew& drew) {
            if (drew.card) {
                outcomes.cards[drew.deck].push_back(*drew.card);
            }
        },
        [&](const Rolled& rolled) {
            for (const int die : {0, 1}) {
                if (rolled.onlyDie.value_or(die) == die) {
                    outcomes.dice.push_back(rolled.dice[static_cast<std::size_t>(die)]);
                }
            }
        },
        [&](const RoundStarted& round) { outcomes.weather.push_back(round.weather); },
        [](const Plain auto& /*noOutcome*/) {},
    };
    for (const Event& event : events) {
        std::visit(collect, event);
    }
    return outcomes;
}

} // namespace nevasca::rules
