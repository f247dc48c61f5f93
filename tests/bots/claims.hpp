#pragma once

// Checks what the coach says with none of its arithmetic, nor that of odds.hpp: each chance is
// counted by stepping the rules over every way that the dice can fall, or over the real cards.

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/state.hpp>

#include <string>

namespace nevasca::test {

struct Audit {
    int claims = 0;
    std::vector<std::string> falsehoods;
    std::vector<double> chances; ///< as they were counted here
};

/// A failed comparison with this prints the falsehoods, as one of empty() would not.
inline const std::vector<std::string> noFalsehoods;

Audit audit(const rules::Pack& pack, const rules::State& state, const bots::Reason& reason);
/// Also asks a fresh search for the claims that are its opinion: better, worse and as good.
Audit audit(const rules::Pack& pack, const rules::State& state, const bots::Coaching& coaching);

} // namespace nevasca::test
