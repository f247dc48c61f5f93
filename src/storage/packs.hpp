#pragma once

#include "io/pack/pack_pictures.hpp"
#include "storage/autosaver.hpp"
#include "storage/folders.hpp"
#include "storage/owned_file.hpp"

namespace nevasca::storage {

struct PackFile {
    QString path;            ///< empty for the base pack; a Qt resource for the example
    io::SharedPack pack;     ///< null if it has mistakes
    io::Problems problems{}; ///< the mistakes; warnings are in the pack
    QByteArray bytes{};      ///< that the pack was read from
};

/// The base pack, the example, then the packs in Folders::packs() by name. It opens none.
QStringList findPacks(const Folders& folders);

/// Never throws. An empty path gives the base pack.
PackFile openPack(const QString& path);
/// The same for a list, with no bytes and perhaps no pictures.
PackFile peekPack(const QString& path);

/// A name for a file that holds a pack of that name, on any system.
QString fileNameFor(const QString& packName);
/// Whether findPacks() lists it.
bool isInPacksFolder(const Folders& folders, const QString& path);
/// Whether it is a one-file pack in Folders::packs(), which the workshop changes in place.
bool isEditablePack(const Folders& folders, const QString& path);

/// The bytes to store for a received pack whose pictures have been loaded: its own, unless some
/// pictures were separate files. Throws an Error.
QByteArray asOneFile(const PackFile& received);
/// The stored pack that has exactly those bytes, or else one of the same name. Empty if none has.
QString findTwin(const Folders& folders, const io::CardPack& pack, const QByteArray& bytes);

/// A pack's file, which was read as `seen`.
std::shared_ptr<OwnedFile> ownPack(const QString& path, const QByteArray& seen);
/// A file in Folders::packs() that is yet to be written.
std::shared_ptr<OwnedFile> ownNewPack(const Folders& folders, const QString& name);
/// The Autosaver's key for that file.
QString keyOf(const OwnedFile& file);
Work workOf(const std::shared_ptr<OwnedFile>& file, const QString& packName,
            const std::function<QByteArray()>& bytes);

/// io::withPictures(), for a pack whose folder may have moved, with each picture decoded only once.
io::SharedPack withPictures(const Folders& folders, const io::SharedPack& pack,
                            io::PictureLoading how = {});

} // namespace nevasca::storage
