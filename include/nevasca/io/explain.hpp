#pragma once

// The engine's refusals in words, for the window and the pipe alike.

#include <nevasca/io/problem.hpp>
#include <nevasca/rules/game.hpp>

namespace nevasca::io {

Problem explain(rules::Refusal refusal);
Problem explain(rules::UndoRefusal refusal);
Problem explain(rules::SetupFault fault, const rules::Pack& pack, const rules::Setup& setup);

} // namespace nevasca::io
