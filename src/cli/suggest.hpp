#pragma once

#include "io/json/format.hpp"

#include <nevasca/rules/game.hpp>

namespace nevasca::cli {

/// Answers the pipe's `suggest`. The computer player gets only the View of the seat to act.
io::Json suggestCommand(const io::Field& request, const rules::Game& game);

/// Answers the pipe's `rank`, from that View too.
io::Json rankCommands(const io::Field& request, const rules::Game& game);

} // namespace nevasca::cli
