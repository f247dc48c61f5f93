#include "storage/packs.hpp"

#include <QDir>

namespace nevasca::storage {

std::vector<PackFile> findPacks(const Folders& folders) {
    std::vector<PackFile> packs{openPack({}), openPack(io::examplePackPath)};
    // System adds broken links, which are better explained than hidden.
    const QFileInfoList files = QDir{folders.packs()}.entryInfoList(
        {"*.json", QString{"*"} + io::packFileEnding}, QDir::Files | QDir::System,
        QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& file : files) {
        if (!file.fileName().endsWith(".schema.json")) { // kept beside packs, for editors
            packs.push_back(openPack(file.absoluteFilePath()));
        }
    }
    return packs;
}

PackFile openPack(const QString& path) {
    try {
        return {path, path.isEmpty() ? io::basePack() : io::loadPack(path), {}};
    } catch (const io::Error& error) {
        return {path, nullptr, error.problems()};
    }
}

io::SharedPack withPictures(const Folders& folders, const io::SharedPack& pack, io::Gathering how) {
    if (!io::needsGathering(*pack)) {
        return pack;
    }
    io::CardPack moved = *pack;
    moved.folder = folders.relocated(pack->folder);
    how.store = folders.pictures();
    return io::withPictures(std::make_shared<const io::CardPack>(std::move(moved)), how);
}

} // namespace nevasca::storage
