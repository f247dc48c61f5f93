#pragma once

#include <QCoreApplication>

namespace nevasca::home {

/// Messages are English unless the program installs a translator.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Home)
};

} // namespace nevasca::home
