#pragma once

#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/state.hpp>

namespace nevasca::test {

/// Plays a legal command out, with both sides passing, for every way that its dice can fall. It
/// counts the falls in which the test is passed, or the side that gave it wins the battle.
rules::Odds countedOdds(const rules::Pack& pack, const rules::State& start,
                        const rules::Command& command);

} // namespace nevasca::test
