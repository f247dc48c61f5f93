#include "home/pack_shelf.hpp"

#include <QDir>

namespace nevasca::home {

std::vector<ShelvedPack> findPacks(const Folders& folders) {
    std::vector<ShelvedPack> packs{openPack({}), openPack(io::examplePackPath)};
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

ShelvedPack openPack(const QString& path) {
    try {
        return {path, path.isEmpty() ? io::basePack() : io::loadPack(path), {}};
    } catch (const io::Error& error) {
        return {path, nullptr, error.problems()};
    }
}

} // namespace nevasca::home
