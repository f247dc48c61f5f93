#pragma once

#include <nevasca/io/problem.hpp>

namespace nevasca::io {

enum class FileType : std::uint8_t { Game, Pack, Other };

/// The type that the file declares, valid or not. If it declares none, its extension decides.
FileType typeOf(const QString& path);

/// If the file failed to load because it is a photo, an archive or the like, throws an Error that
/// says so in place of what the parser made of it.
void refuseOtherType(const QString& path, const Error& failure);

} // namespace nevasca::io
