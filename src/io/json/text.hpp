#pragma once

#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>

namespace nevasca::io {

/// Turns JSON as people save it into strict UTF-8 JSON with the same line numbers. It reads
/// UTF-8, UTF-16, UTF-32 and Windows-1252, and blanks out comments, trailing commas and the plus
/// sign of a number.
std::string toStrictJson(const QByteArray& bytes);

/// In characters, not in the units of UTF-16, of which an emoji takes two.
bool isLongerThan(const QString& text, qsizetype characters);

/// UTF-8 text from a file, made fit to quote in a message: short, and with no control characters.
QString shortened(std::string_view text);

} // namespace nevasca::io
