#pragma once

// The engine's state and events as the pipe shows them. docs/protocol.md describes them.

#include "io/game/codec.hpp"

namespace nevasca::cli {

/// The full state, including every hand.
io::Json stateToJson(const io::Codec& codec, const rules::State& state);
io::Json viewToJson(const io::Codec& codec, const rules::View& view);
io::Json eventsToJson(const io::Codec& codec, std::span<const rules::Event> events);
io::Json commandsToJson(const io::Codec& codec, std::span<const rules::Command> commands);

} // namespace nevasca::cli
