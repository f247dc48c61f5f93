#include "storage/packs.hpp"

#include "storage/disk.hpp"
#include "storage/names.hpp"
#include "storage/text.hpp"

#include <nevasca/io/files.hpp>

#include <QDir>
#include <QRegularExpression>

namespace nevasca::storage {

QStringList findPacks(const Folders& folders) {
    QStringList paths{QString{}, io::examplePackPath};
    // QDir::System includes broken symlinks, which are better explained than hidden.
    const QFileInfoList files = QDir{folders.packs()}.entryInfoList(
        {"*.json", QString{"*"} + io::packFileEnding}, QDir::Files | QDir::System,
        QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& file : files) {
        if (!file.fileName().endsWith(".schema.json")) { // stored beside packs, for editors
            paths << file.absoluteFilePath();
        }
    }
    return paths;
}

PackFile openPack(const QString& path) {
    if (path.isEmpty()) {
        return {path, io::basePack()};
    }
    try {
        const QByteArray bytes = io::readFile(path, io::maxPackFileBytes);
        return {path, io::loadPack(path, bytes), {}, bytes};
    } catch (const io::Error& error) {
        return {path, nullptr, error.problems()};
    }
}

PackFile peekPack(const QString& path) {
    try {
        return {path, path.isEmpty() ? io::basePack() : io::loadPackWithoutPictures(path)};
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

bool isInPacksFolder(const Folders& folders, const QString& path) {
    return findPacks(folders).contains(path);
}

bool isEditablePack(const Folders& folders, const QString& path) {
    return path.endsWith(io::packFileEnding, Qt::CaseInsensitive) &&
           QFileInfo{path}.absolutePath() == QDir{folders.packs()}.absolutePath();
}

QByteArray asOneFile(const PackFile& received) {
    const bool isWhole =
        io::readPack(received.bytes)->pictures.size() == received.pack->pictures.size();
    return isWhole ? received.bytes : io::writePack(*received.pack);
}

QString findTwin(const Folders& folders, const io::CardPack& pack, const QByteArray& bytes) {
    QString namesake;
    for (const QString& path : findPacks(folders)) {
        const io::SharedPack stored = isEditablePack(folders, path) ? peekPack(path).pack : nullptr;
        if (!stored ||
            comparableName(stored->names.in("en")) != comparableName(pack.names.in("en"))) {
            continue;
        }
        if (hasBytes(path, bytes)) {
            return path;
        }
        if (namesake.isEmpty()) {
            namesake = path;
        }
    }
    return namesake;
}

std::shared_ptr<OwnedFile> ownPack(const QString& path, const QByteArray& seen) {
    return std::make_shared<OwnedFile>(path, seen, [path] { return freePathLike(path); });
}

std::shared_ptr<OwnedFile> ownNewPack(const Folders& folders, const QString& name) {
    return ownPack(QDir{folders.packs()}.absoluteFilePath(fileNameFor(name)), {});
}

QString keyOf(const OwnedFile& file) {
    return QString::asprintf("%p", static_cast<const void*>(&file));
}

Work workOf(const std::shared_ptr<OwnedFile>& file, const QString& packName,
            const std::function<QByteArray()>& bytes) {
    return {.key = keyOf(*file),
            //: %1 is the name of a card pack
            .complaint = StorageText::tr("The pack “%1” could not be saved.").arg(packName),
            .fileName = fileNameFor(packName),
            .write = [=] { return file->write(bytes()); },
            .bytes = bytes};
}

io::SharedPack withPictures(const Folders& folders, const io::SharedPack& pack,
                            io::PictureLoading how) {
    if (!io::hasPicturesToLoad(*pack)) {
        return pack;
    }
    io::CardPack moved = *pack;
    moved.folder = folders.relocated(pack->folder);
    how.store = folders.pictures();
    return io::withPictures(std::make_shared<const io::CardPack>(std::move(moved)), how);
}

} // namespace nevasca::storage
