#pragma once

#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>

namespace nevasca::io {

/// Reads UTF-8, or what a byte order mark says. Throws an Error, `not_text`, for anything else.
QString decodeText(const QByteArray& bytes);

/// JSON as people save it, in UTF-8 and with the same line numbers, but with trailing commas and
/// the plus signs of numbers blanked out. Throws as decodeText() does.
std::string tidyJson(const QByteArray& bytes);

/// Advice on the first typographic character in `text`, such as a curly quote. Empty if there is
/// none.
QString adviceOnTypesetSigns(QStringView text);

/// Counts code points, not UTF-16 code units, of which an emoji takes two.
bool isLongerThan(const QString& text, qsizetype characters);

/// UTF-8 text from a file, made fit to quote in a message: short, and with no control characters.
QString shortened(std::string_view text);

} // namespace nevasca::io
