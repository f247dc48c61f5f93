#pragma once

#include <QByteArray>

#include <string>

namespace nevasca::io {

/// Turns JSON as people save it into strict UTF-8 JSON with the same line numbers. It reads
/// UTF-8, UTF-16, UTF-32 and Windows-1252, and blanks out comments and trailing commas.
std::string toStrictJson(const QByteArray& bytes);

} // namespace nevasca::io
