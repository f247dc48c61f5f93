#include "io/json/text.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pictures.hpp"

#include <nevasca/io/card_pack.hpp>
#include <nevasca/io/files.hpp>

#include <QDir>
#include <QFileInfo>

namespace nevasca::io {

QString Names::in(const QString& locale) const {
    const QString wanted = locale.toLower();
    if (const auto exact = byLanguage.find(wanted); exact != byLanguage.end()) {
        return exact->second;
    }
    for (const QString& language : {wanted.section(u'_', 0, 0), QString{}, QString{"en"}}) {
        for (const auto& [given, name] : byLanguage) {
            if (given.section(u'_', 0, 0) == language) {
                return name;
            }
        }
    }
    return byLanguage.empty() ? QString{} : byLanguage.begin()->second;
}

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
