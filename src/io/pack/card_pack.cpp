#include "io/json/text.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pictures.hpp"

#include <nevasca/io/card_pack.hpp>
#include <nevasca/io/files.hpp>

#include <QDir>
#include <QFileInfo>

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
    const Node document = parseJson(toStrictJson(bytes));
    return std::make_shared<const CardPack>(packFromJson({document, Reading::Forgiving}, folder));
}

SharedPack loadPack(const QString& path) {
    return readPack(readFile(path, maxPackBytes), QFileInfo{path}.absolutePath());
}

} // namespace nevasca::io
