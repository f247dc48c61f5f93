#pragma once

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/state.hpp>

#include <algorithm>

namespace nevasca::bots {

/// A View in a form that the rules can step. The other hands are empty, and `state.decks` holds
/// every card that the seat cannot see, since any of them may be the next one drawn.
struct Belief {
    Belief(const rules::Pack& pack, const rules::View& view)
        : state{view.table, {}, unseenCards(pack, view.table, view.hand)}, seat(view.seat) {
        state.hands[seat] = view.hand;
    }

    /// A Belief that sees every hand. Only the review of a game may use one.
    static Belief allSeeing(const rules::State& state) { return {state, state.table.toAct()}; }

    const rules::Table& table() const { return state.table; }
    const rules::Pile& hand() const { return state.hands[seat]; }
    const rules::Pile& unseen() const { return state.decks; }
    /// The cards that a draw from `deck` could give, as far as the seat knows.
    const rules::Pile& source(rules::Deck deck) const {
        return table().deckSizes[deck] > 0 ? unseen() : table().discards;
    }

    rules::State state;
    rules::Seat seat;

private:
    Belief(const rules::State& known, rules::Seat judge) : state(known), seat(judge) {}
};

/// The seat that the command raids, if it starts a raid.
inline std::optional<rules::Seat> targetOf(const rules::Command& command) {
    if (const auto* attack = std::get_if<rules::Attack>(&command)) {
        return attack->target;
    }
    const auto* play = std::get_if<rules::PlayOnSeat>(&command);
    return play != nullptr ? std::optional{play->target} : std::nullopt;
}

inline int mostFoodBeside(const rules::Table& table, rules::Seat seat) {
    int most = 0;
    for (rules::Seat rival = table.after(seat); rival != seat; rival = table.after(rival)) {
        most = std::max(most, table.cabins[rival].food());
    }
    return most;
}

} // namespace nevasca::bots
