#pragma once

#include "home/folders.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::home {

struct ShelvedPack {
    QString path;          ///< empty for the base pack; a Qt resource for the example
    io::SharedPack pack;   ///< null if it has mistakes
    io::Problems problems; ///< the mistakes; warnings are in the pack
};

/// The base pack, the example, then the JSON files in Folders::packs() by name.
std::vector<ShelvedPack> findPacks(const Folders& folders);

/// Never throws. An empty path gives the base pack.
ShelvedPack openPack(const QString& path);

} // namespace nevasca::home
