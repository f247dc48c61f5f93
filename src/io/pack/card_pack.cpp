#include "io/contexts.hpp"
#include "io/file_type.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pack_pictures.hpp"
#include "io/pack/pictures.hpp"

#include <nevasca/io/card_pack.hpp>
#include <nevasca/io/files.hpp>

#include <QDir>
#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace nevasca::io {

QString CardPack::pictureFile(const Face& face) const {
    const bool usable =
        !face.picture.isEmpty() && checkPicture(folder, face.picture) == PictureStatus::Usable;
    return usable ? QDir{folder}.filePath(face.picture) : QString{};
}

QByteArray basePackText() { return readFile(":/data/base.json", maxPackBytes); }

SharedPack basePack() {
    static const SharedPack pack = readPack(basePackText());
    return pack;
}

SharedPack readPack(const QByteArray& bytes, const QString& folder) {
    const Node document = parseTypedJson(bytes);
    CardPack pack = packFromJson({document, Reading::Forgiving}, folder);
    if (bytes.size() > maxPackFileBytes ||
        (bytes.size() > maxPackBytes &&
         (pack.pictures.empty() || std::ssize(packToJson(pack).dump()) > maxPackBytes))) {
        throw Error{Problem{"too_large",
                            PackText::tr("Apart from its pictures, a pack may take at most %1 MB.")
                                .arg(maxPackBytes / 1024 / 1024)}};
    }
    return std::make_shared<const CardPack>(std::move(pack));
}

SharedPack loadPack(const QString& path) {
    return loadPack(path, readFile(path, maxPackFileBytes));
}

SharedPack loadPack(const QString& path, const QByteArray& bytes) {
    try {
        return readPack(bytes, QFileInfo{path}.absolutePath());
    } catch (const Error& error) {
        refuseOtherType(path, error);
        throw;
    }
}

SharedPack loadPackWithoutPictures(const QString& path) {
    try {
        return readPack(readUpToPictures(path));
    } catch (const Error&) {
        return loadPack(path);
    }
}

QByteArray writePack(const CardPack& pack) {
    Json document = packToJson(pack);
    writePictures(pack, {}, document);
    const QByteArray bytes = QByteArray::fromStdString(layOut(document));
    readPack(bytes);
    return bytes;
}

} // namespace nevasca::io
