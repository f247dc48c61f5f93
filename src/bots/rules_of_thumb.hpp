#pragma once

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/table.hpp>

#include <span>

namespace nevasca::bots {

/// The best of the `legal` commands by rules of thumb, for the seat to act holding `hand`.
rules::Command byRulesOfThumb(const rules::Pack& pack, const rules::Table& table,
                              const rules::Pile& hand, std::span<const rules::Command> legal);

} // namespace nevasca::bots
