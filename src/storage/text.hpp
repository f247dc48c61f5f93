#pragma once

#include <QCoreApplication>

namespace nevasca::storage {

/// The translation context of this library's messages.
struct StorageText {
    Q_DECLARE_TR_FUNCTIONS(StorageText)
};

} // namespace nevasca::storage
