#pragma once

#include <nevasca/io/problem.hpp>

namespace nevasca::io {

/// Whether the file claims to be a saved game, sound or not. Anything else is tried as a pack.
bool isSavedGame(const QString& path);

/// If the file failed to load because it is a photo, an archive or the like, throws an Error that
/// says so in place of what the parser made of it.
void refuseOtherType(const QString& path, const Error& failure);

} // namespace nevasca::io
