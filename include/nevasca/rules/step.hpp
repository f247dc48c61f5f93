#pragma once

// The bare engine, for search and simulation. Game wraps it for everyone else.

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/event.hpp>
#include <nevasca/rules/setup.hpp>
#include <nevasca/rules/state.hpp>

namespace nevasca::rules {

/// Deals, settles who starts and opens the first turn. `setup` must have no fault; its seed and
/// stack count only through `chance`. What happens is appended to `events`, if given.
State start(const Pack& pack, const Setup& setup, Chance& chance, Events* events = nullptr);

/// Carries out a legal command, up to the next decision. Without `events` it never allocates.
void step(const Pack& pack, State& state, const Command& command, Chance& chance,
          Events* events = nullptr);

} // namespace nevasca::rules
