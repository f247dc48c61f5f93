#pragma once

// Whatever was typed as a name, made fit to stand in a sentence.

#include <nevasca/io/match.hpp>

#include <QString>

namespace nevasca::words {

/// On one line, and in a bidi isolate if it runs right to left, so it cannot reorder its sentence.
QString isolated(const QString& name);
/// Isolated, and cut to a length that sentences can hold.
QString shortened(const QString& name);

QString defaultName(rules::Seat seat, const io::Player& player);
/// Trims the names, fills in empty ones and numbers those that would look alike, characters first.
io::Company withSettledNames(io::Company company);

} // namespace nevasca::words
