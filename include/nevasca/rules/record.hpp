#pragma once

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/setup.hpp>
#include <nevasca/rules/state.hpp>

#include <vector>

namespace nevasca::rules {

struct Move {
    Command command;
    Stack outcomes; ///< the random outcomes of the command

    bool operator==(const Move&) const = default;
};

/// A game in a form that survives changes to the code: the outcomes let the moves be replayed
/// without the generator, and the snapshot lets play resume even if the rules have changed.
struct Record {
    Setup setup;
    Stack opening; ///< the random outcomes before the first decision
    std::vector<Move> moves;
    State state;
    Chance chance{0};

    bool operator==(const Record&) const = default;
};

} // namespace nevasca::rules
