#include "storage/packs.hpp"

#include <nevasca/io/files.hpp>

#include <QDir>
#include <QRegularExpression>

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

QString fileNameFor(const QString& packName) {
    constexpr qsizetype longest = 50;
    static const QRegularExpression unsafe{R"([^\p{L}\p{M}\p{N}_-]+)"};
    const QString name = packName.left(longest).replace(unsafe, " ").trimmed();
    return (name.isEmpty() ? "pack" : name) + io::packFileEnding;
}

QString freePackPath(const Folders& folders, const QString& packName) {
    const QString stem = folders.packs() + u'/' + QFileInfo{fileNameFor(packName)}.baseName();
    QString path = stem + io::packFileEnding;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + u' ' + QString::number(number) + io::packFileEnding;
    }
    return path;
}

bool isKeptPack(const Folders& folders, const QString& path) {
    return path.endsWith(io::packFileEnding, Qt::CaseInsensitive) &&
           QFileInfo{path}.absolutePath() == QDir{folders.packs()}.absolutePath();
}

QString keepPack(const Folders& folders, const QString& path) {
    if (!path.endsWith(io::packFileEnding, Qt::CaseInsensitive) || isKeptPack(folders, path)) {
        return path;
    }
    try {
        const QByteArray bytes = io::readFile(path, io::maxPackFileBytes);
        for (const QFileInfo& kept :
             QDir{folders.packs()}.entryInfoList(QDir::Files | QDir::Readable)) {
            if (kept.size() == bytes.size() &&
                io::readFile(kept.filePath(), bytes.size()) == bytes) {
                return kept.absoluteFilePath();
            }
        }
        QString copy = freePackPath(folders, QFileInfo{path}.completeBaseName());
        QDir{}.mkpath(folders.packs());
        io::replaceFile(copy, bytes);
        return copy;
    } catch (const io::Error&) {
        return path;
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
