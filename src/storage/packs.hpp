#pragma once

#include "io/pack/kept_pictures.hpp"
#include "storage/folders.hpp"

namespace nevasca::storage {

struct PackFile {
    QString path;          ///< empty for the base pack; a Qt resource for the example
    io::SharedPack pack;   ///< null if it has mistakes
    io::Problems problems; ///< the mistakes; warnings are in the pack
};

/// The base pack, the example, then the packs in Folders::packs() by name.
std::vector<PackFile> findPacks(const Folders& folders);

/// Never throws. An empty path gives the base pack.
PackFile openPack(const QString& path);

/// A name for a file that holds a pack of that name, on any system.
QString fileNameFor(const QString& packName);
/// Where in Folders::packs() a new pack of that name can go.
QString freePackPath(const Folders& folders, const QString& packName);
/// Whether it is a one-file pack in Folders::packs().
bool isKeptPack(const Folders& folders, const QString& path);
/// Copies a one-file pack into Folders::packs(), unless it is there, and returns its path there.
/// Any other pack, and one that cannot be copied, stays where it is.
QString keepPack(const Folders& folders, const QString& path);

/// io::withPictures(), for a pack whose folder may have moved, with each picture decoded only once.
io::SharedPack withPictures(const Folders& folders, const io::SharedPack& pack,
                            io::Gathering how = {});

} // namespace nevasca::storage
