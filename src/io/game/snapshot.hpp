#pragma once

// The end of a saved game: enough to play on without replaying anything.

#include "io/game/codec.hpp"

namespace nevasca::io {

Json snapshotToJson(const Codec& codec, const rules::State& state, const rules::Chance& chance);

/// Sets the record's state and chance, for the set-up that it already has. Throws an Error unless
/// they are of a possible game.
void readSnapshot(const Codec& codec, const Field& field, rules::Record& record);

} // namespace nevasca::io
