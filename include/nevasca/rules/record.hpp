#pragma once

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/setup.hpp>
#include <nevasca/rules/state.hpp>

#include <vector>

namespace nevasca::rules {

struct Move {
    Command command;
    Stack outcomes; ///< what chance gave while it was carried out

    bool operator==(const Move&) const = default;
};

/// A game written down so that it outlives the code that played it: the outcomes make the past
/// independent of the generator, and the snapshot makes the present independent of the rules.
struct Record {
    Setup setup;
    Stack opening; ///< what chance gave before the first decision
    std::vector<Move> moves;
    State state;
    Chance chance{0};

    bool operator==(const Record&) const = default;
};

} // namespace nevasca::rules
