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

// The table as it stands at each event that start() or step() announces, if chance gives
// `outcomes`.
std::vector<Table> tablesDuringStart(const Pack& pack, const Setup& setup, const Stack& outcomes);
std::vector<Table> tablesDuringStep(const Pack& pack, State state, const Command& command,
                                    const Stack& outcomes);

} // namespace nevasca::rules
