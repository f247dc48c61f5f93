#pragma once

#include <QString>

namespace nevasca::storage {

/// Equal for names that differ only in case, spacing, Unicode form or invisible characters, and
/// empty for a name with nothing to see. Accents count. It is not for showing.
QString comparableName(const QString& name);

/// "José 2", with the name cut if the whole would be too long for a player.
QString numberedName(const QString& name, int number);

} // namespace nevasca::storage
