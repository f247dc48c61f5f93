#include "storage/packs.hpp"

#include <QDir>

namespace nevasca::storage {

std::vector<PackFile> findPacks(const Folders& folders) {
    std::vector<PackFile> packs{openPack({}), openPack(io::examplePackPath)};
    // System adds broken links, which are better explained than hidden.
    const QFileInfoList files = QDir{folders.packs()}.entryInfoList(
        {"*.json"}, QDir::Files | QDir::System, QDir::Name | QDir::IgnoreCase);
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

} // namespace nevasca::storage
