#pragma once

#include <QString>

#include <iosfwd>

namespace nevasca::cli {

/// Reports on a card pack or a saved game, and returns whether it is usable.
bool checkFile(const QString& path, std::ostream& report);

} // namespace nevasca::cli
