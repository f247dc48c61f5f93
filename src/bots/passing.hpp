#pragma once

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/table.hpp>

#include <optional>

namespace nevasca::bots {

/// What may be spent on a test that fails.
struct Reserve {
    rules::Pile cards{};
    int heat = 0;
};

/// The exact chance that `command` passes a test, if `reserve` and any spare rolls are then spent
/// in the best way. It steps the rules through every fall of the dice, and gives nothing if the
/// reserve can be spent in too many ways to count quickly.
std::optional<double> chanceToPass(const rules::Pack& pack, const rules::Table& table,
                                   const rules::Command& command, const Reserve& reserve);

} // namespace nevasca::bots
