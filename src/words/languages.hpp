#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace nevasca::words {

struct Language {
    QString code; ///< such as `pt_BR`
    QString name; ///< in that language
};

/// One for each translation that is built in.
const std::vector<Language>& languages();

/// The code of the first of `wanted` that has a translation, ignoring its country; empty if none.
QString matchLanguage(const QStringList& wanted);

/// Switches the whole program. An empty or unknown code follows the system, and then English.
void useLanguage(const QString& code);

/// The code of the one in use.
QString currentLanguage();

} // namespace nevasca::words
