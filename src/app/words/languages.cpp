#include "app/words/languages.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace nevasca::app {
namespace {

QString withoutCountry(const QString& code) {
    static const QRegularExpression separator{"[-_.@]"};
    return code.section(separator, 0, 0).toLower();
}

void installCatalogue(const QString& file) {
    auto* translator = new QTranslator{QCoreApplication::instance()};
    if (translator->load(file)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> all = [] {
        std::vector<Language> found;
        for (const QFileInfo& file : QDir{":/i18n"}.entryInfoList(QDir::Files, QDir::Name)) {
            QTranslator catalogue;
            if (catalogue.load(file.filePath())) {
                //: The name of your language, in your language
                const char* const own = QT_TRANSLATE_NOOP("Tr", "English");
                const QString name = catalogue.translate("Tr", own);
                found.push_back({file.baseName().section(u'_', 1), name.isEmpty() ? own : name});
            }
        }
        return found;
    }();
    return all;
}

QString matchLanguage(const QStringList& wanted) {
    for (const QString& code : wanted) {
        for (const Language& language : languages()) {
            if (withoutCountry(language.code) == withoutCountry(code)) {
                return language.code;
            }
        }
    }
    return {};
}

void useLanguage(const QString& code) {
    const QString chosen =
        matchLanguage(QStringList{code} << QLocale::system().uiLanguages() << "en");
    QLocale::setDefault(QLocale{chosen});
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen);
    installCatalogue(":/i18n/nevasca_" + chosen);
}

} // namespace nevasca::app
