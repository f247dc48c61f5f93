#pragma once

// Yardsticks for the computer players. Only glance() shares any judgement with them.

#include <nevasca/bots/simulation.hpp>
#include <nevasca/rules/state.hpp>

namespace nevasca::benchmark {

/// Draws only Food, stores every triple and does nothing else.
bots::Strategy tripleCollector();

/// A fixed order of priorities, such as a sensible person would find in a few games.
bots::Strategy ruleOfThumb();

/// Plain Monte Carlo: `playOuts` games by `policy` for each decision, over reshuffled unseen cards,
/// with the same dice for every candidate and the worse half dropped in stages.
bots::Strategy monteCarlo(int playOuts, bots::Strategy policy);

/// The hard player, looking only one command ahead.
bots::Strategy glance();

/// Plays to the end with `policy` in every seat, and gives the share of the win of `seat`.
double playOut(const rules::Pack& pack, rules::State state, rules::Chance& chance,
               const bots::Strategy& policy, rules::Seat seat);

} // namespace nevasca::benchmark
