#include "io/file_type.hpp"

#include "io/contexts.hpp"
#include "io/json/text.hpp"

#include <nevasca/io/files.hpp>
#include <nevasca/io/match.hpp>

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace nevasca::io {

FileType typeOf(const QString& path) {
    const auto claim = [](const QString& kind) {
        return QRegularExpression{R"("\s*format\s*"\s*:\s*"\s*nevasca[-_ ])" + kind + R"(\s*")",
                                  QRegularExpression::CaseInsensitiveOption};
    };
    try {
        const QString text = decodeText(readFile(path, maxGameBytes));
        // A saved game contains a pack, so it has both format markers.
        if (text.contains(claim("game"))) {
            return FileType::Game;
        }
        if (text.contains(claim("pack"))) {
            return FileType::Pack;
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): loading it will say what is wrong
    }
    if (path.endsWith(gameFileEnding, Qt::CaseInsensitive)) {
        return FileType::Game;
    }
    const bool isNamedAsPack = path.endsWith(packFileEnding, Qt::CaseInsensitive) ||
                               path.endsWith(".json", Qt::CaseInsensitive);
    return isNamedAsPack ? FileType::Pack : FileType::Other;
}

void refuseOtherType(const QString& path, const Error& failure) {
    const QFileInfo file{path};
    const std::string& code = failure.code();
    if ((code != "bad_json" && code != "not_text") || file.size() == 0) {
        return;
    }
    const QMimeType type = QMimeDatabase{}.mimeTypeForFile(file, QMimeDatabase::MatchContent);
    if (type.inherits("image/x-tga")) {
        return; // TGA's signature is so short that UTF-16 text matches it
    }
    if (type.name().startsWith("image/")) {
        //: %1 is a file's name
        throw Error{
            Problem{"wrong_format", FileText::tr("“%1” is a picture, not a card pack or a saved "
                                                 "game. To put it on a card, use the workshop.")
                                        .arg(file.fileName())}};
    }
    const bool isMarkup = type.inherits("text/html") || type.inherits("application/xml");
    if (isMarkup || (!type.isDefault() && !type.inherits("text/plain"))) {
        //: %1 is a file's name, and %2 a type of file, such as “Zip archive”
        throw Error{Problem{
            "wrong_format",
            FileText::tr(
                "“%1” is not plain text, as card packs and saved games are. Its type is: %2.")
                .arg(file.fileName(), type.comment())}};
    }
}

} // namespace nevasca::io
