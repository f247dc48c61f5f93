#pragma once

#include <QCoreApplication>

namespace nevasca::io {

/// Messages are English unless the program installs a translator.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Messages)
};

} // namespace nevasca::io
