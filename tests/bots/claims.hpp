// Checks what the coach says with none of its arithmetic, nor that of odds.hpp: each chance is
// counted by stepping the rules over every way that the dice can fall.
#pragma once

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/state.hpp>

namespace nevasca::test {

/// Whether all that the reason's sentence says is true of its move in `state`.
bool holds(const rules::Pack& pack, const rules::State& state, const bots::Reason& reason);

} // namespace nevasca::test
