#pragma once

#include <QCoreApplication>

namespace nevasca::app {

/// The window's one translation context. Fill a sentence with a single arg() call: chained calls
/// would expand a `%2` inside a player's name.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Window)
};

} // namespace nevasca::app
