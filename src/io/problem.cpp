#include "io/contexts.hpp"

#include <nevasca/io/problem.hpp>

#include <QStringList>

#include <utility>

namespace nevasca::io {
namespace {

std::string joined(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << problem.text();
    }
    return lines.join(u'\n').toStdString();
}

} // namespace

QString Problem::text() const {
    QStringList where;
    if (line > 0) {
        //: Where a mistake is in a file, as in “line 12: The name is empty.”
        where << JsonText::tr("line %1").arg(line);
    }
    if (!place.isEmpty()) {
        where << place;
    }
    return where.isEmpty() ? cause : where.join(", ") + ": " + cause;
}

Error::Error(Problems problems)
    : std::runtime_error(joined(problems)), problems_(std::move(problems)) {}

} // namespace nevasca::io
