#include "io/file_type.hpp"

#include "io/contexts.hpp"

#include <nevasca/io/files.hpp>
#include <nevasca/io/match.hpp>

#include <QFileInfo>
#include <QMimeDatabase>

namespace nevasca::io {

bool isSavedGame(const QString& path) {
    try {
        return looksLikeMatch(readFile(path, maxGameBytes));
    } catch (const Error&) {
        return false;
    }
}

void refuseOtherType(const QString& path, const Error& failure) {
    const QFileInfo file{path};
    if ((failure.code() != "bad_json" && failure.code() != "too_large") || file.size() == 0) {
        return;
    }
    const QMimeType type = QMimeDatabase{}.mimeTypeForFile(file, QMimeDatabase::MatchContent);
    if (type.name().startsWith("image/")) {
        //: %1 is a file's name
        throw Error{
            Problem{"wrong_format", FileText::tr("“%1” is a picture, not a card pack or a saved "
                                                 "game. To put it on a card, use the workshop.")
                                        .arg(file.fileName())}};
    }
    if (!type.isDefault() && !type.inherits("text/plain")) {
        //: %1 is a file's name, and %2 a type of file, such as “Zip archive”
        throw Error{
            Problem{"wrong_format",
                    FileText::tr("“%1” is not a card pack or a saved game. Its type is: %2.")
                        .arg(file.fileName(), type.comment())}};
    }
}

} // namespace nevasca::io
