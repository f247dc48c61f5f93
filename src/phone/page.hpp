#pragma once

#include "phone/artwork.hpp"
#include "phone/http_server.hpp"

#include <QHash>

namespace nevasca::phone {

/// The files that are the same for everyone: the page and the built-in art. A request picks from a
/// list that is made beforehand, so it never names a path.
class Page {
public:
    explicit Page(const Artwork& artwork);

    /// The HTML page that every link opens, in the current language.
    static Response document();
    /// Such as "/page.js" or "/art/cards/fox.svg".
    std::optional<Response> find(const QString& name) const;

private:
    QHash<QString, QString> files_;
};

} // namespace nevasca::phone
