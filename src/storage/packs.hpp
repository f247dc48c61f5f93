#pragma once

#include "storage/folders.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::storage {

struct PackFile {
    QString path;          ///< empty for the base pack; a Qt resource for the example
    io::SharedPack pack;   ///< null if it has mistakes
    io::Problems problems; ///< the mistakes; warnings are in the pack
};

/// The base pack, the example, then the JSON files in Folders::packs() by name.
std::vector<PackFile> findPacks(const Folders& folders);

/// Never throws. An empty path gives the base pack.
PackFile openPack(const QString& path);

} // namespace nevasca::storage
