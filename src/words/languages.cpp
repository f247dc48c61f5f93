#include "words/languages.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <mutex>

namespace nevasca::words {
namespace {

QString languageInUse = "en";

QString withoutCountry(const QString& code) {
    static const QRegularExpression separator{"[-_.@]"};
    return code.section(separator, 0, 0).toLower();
}

/// A download bundles Qt's own translations, for file dialogs and the like.
QString folderOfQtCatalogues() {
    const QString own =
        QCoreApplication::applicationDirPath() + "/" NEVASCA_RESOURCES "/translations";
    return QDir{own}.exists() ? own : QLibraryInfo::path(QLibraryInfo::TranslationsPath);
}

/// Qt 6.11's translator returns nothing while another thread is using it. This one waits.
class WaitingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        const std::scoped_lock lock{mutex_};
        return QTranslator::translate(context, source, disambiguation, count);
    }

private:
    mutable std::mutex mutex_;
};

void installCatalogue(const QString& file) {
    auto* translator = new WaitingTranslator{QCoreApplication::instance()};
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
                const char* const own = QT_TRANSLATE_NOOP("Language", "English");
                const QString name = catalogue.translate("Language", own);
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
    languageInUse = chosen;
    // Dates and numbers follow the system's country, where it speaks that language.
    const QLocale system = QLocale::system();
    const QLocale ours{chosen};
    QLocale::setDefault(system.language() == ours.language() ? system : ours);
    for (QTranslator* old : QCoreApplication::instance()->findChildren<QTranslator*>()) {
        QCoreApplication::removeTranslator(old); // waits for any thread that is using it
        delete old;
    }
    installCatalogue(folderOfQtCatalogues() + "/qtbase_" + chosen);
    installCatalogue(":/i18n/nevasca_" + chosen);
}

QString currentLanguage() { return languageInUse; }

} // namespace nevasca::words
