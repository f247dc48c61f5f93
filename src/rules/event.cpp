#include <nevasca/rules/event.hpp>

namespace nevasca::rules {

Events seenBy(std::optional<Seat> viewer, std::span<const Event> events) {
    Events seen(events.begin(), events.end());
    for (Event& event : seen) {
        if (auto* drew = std::get_if<Drew>(&event); drew != nullptr && drew->seat != viewer) {
            drew->card.reset();
        }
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
        [](const auto& /*decidedByPlayers*/) {},
    };
    for (const Event& event : events) {
        std::visit(collect, event);
    }
    return outcomes;
}

} // namespace nevasca::rules
