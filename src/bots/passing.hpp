#pragma once

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/state.hpp>

namespace nevasca::bots {

/// The exact chance that `command` passes a test, if `reserve` and any spare rolls are then spent
/// in the best way. It steps the rules through every fall of the dice.
double chanceToPass(const rules::Pack& pack, const rules::Table& table,
                    const rules::Command& command, const purpose::Reserve& reserve);

/// The same for a new test for `card`, made between actions.
double chanceToEquip(const rules::Pack& pack, rules::Table table, rules::CardId card,
                     const purpose::Reserve& reserve = {});

} // namespace nevasca::bots
