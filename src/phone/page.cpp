#include "phone/page.hpp"

#include "phone/view.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"

#include <QDirIterator>
#include <QFile>

namespace nevasca::phone {

namespace {

QByteArray contentsOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

} // namespace

Page::Page(const Artwork& artwork) {
    const auto list = [this](const QString& folder, const QStringList& types, const QString& as) {
        for (QDirIterator each{folder, types, QDir::Files, QDirIterator::Subdirectories};
             each.hasNext();) {
            const QString file = each.next();
            files_.insert(as + file.mid(folder.size()), file);
        }
    };
    list(":/phone", {"*.js", "*.css"}, {});
    list(artwork.folder(), {"*.svg"}, "/art");
}

Response Page::document() {
    const QString needsScripts = PhoneText::tr("Turn on JavaScript to see your cards.");
    return {.type = "text/html; charset=utf-8",
            .body =
                contentsOf(":/phone/page.html")
                    .replace("{language}", words::currentLanguage().replace(u'_', u'-').toUtf8())
                    .replace("{looking}", lookingForTable().toHtmlEscaped().toUtf8())
                    .replace("{needs scripts}", needsScripts.toHtmlEscaped().toUtf8())};
}

std::optional<Response> Page::find(const QString& name) const {
    const auto file = files_.find(name);
    if (file == files_.end()) {
        return std::nullopt;
    }
    if (name.endsWith(".svg")) {
        return Response{.type = "image/svg+xml", .body = contentsOf(*file), .cacheable = true};
    }
    return Response{.type = name.endsWith(".js") ? "text/javascript; charset=utf-8"
                                                 : "text/css; charset=utf-8",
                    .body = contentsOf(*file)};
}

} // namespace nevasca::phone
