#pragma once

#include <nevasca/rules/table.hpp>

#include <string_view>
#include <type_traits>

namespace nevasca::rules {

/// A moment of a game, even in the middle of a test or a battle: the table plus its secrets.
struct State {
    Table table;
    PerSeat<Pile> hands;
    Pile decks; ///< the face-down cards of all three

    View view(Seat seat) const { return {table, seat, hands[seat]}; }
    bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<State>);
static_assert(sizeof(State) <= 1536, "search copies a State for every play-out");

/// A short identifier of the first invariant that `state` breaks, such as "card_count".
/// A state that breaks none is safe to play on from.
std::optional<std::string_view> brokenInvariant(const Pack& pack, const State& state);

} // namespace nevasca::rules
