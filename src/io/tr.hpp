#pragma once

#include <QCoreApplication>

namespace nevasca {

/// The project's one translation context. It is named after the struct because that is where
/// lupdate files a message when it cannot resolve the name. Messages are English unless the
/// program installs a translator.
///
/// Fill a sentence with a single arg() call: chained calls would expand a `%2` in a player's name.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace nevasca
