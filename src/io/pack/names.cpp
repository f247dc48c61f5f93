#include "io/pack/names.hpp"

#include "io/contexts.hpp"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <ranges>

namespace nevasca::io {
namespace {

QString readTitle(const Field& field) {
    static const QRegularExpression controls{R"(\p{Cc})"};
    QString text = field.text(maxTitleLength).replace(controls, " ").simplified();
    if (text.isEmpty()) {
        field.fail("empty_name", PackText::tr("This text is empty."));
    }
    return text;
}

QString readLanguage(const Field& member) {
    static const QRegularExpression locale{"^[a-z]{2,3}(_[a-z0-9]{2,8}){0,2}$"};
    QString language = QString::fromStdString(member.key());
    if (!locale.match(language).hasMatch()) {
        //: Leave the three codes as they are
        member.fail("bad_language",
                    PackText::tr("A language is a code such as “en”, “es” or “pt_BR”."));
    }
    return language;
}

/// As in pt_BR and zh_Hant_TW, which is the only spelling that the schema allows.
QString customarySpelling(const QString& language) {
    QStringList parts = language.split(u'_');
    for (QString& part : parts | std::views::drop(1)) {
        if (part.size() == 2) {
            part = part.toUpper();
        } else if (part.size() == 4) {
            part[0] = part[0].toUpper();
        }
    }
    return parts.join(u'_');
}

} // namespace

QString Names::in(const QString& locale) const {
    const QString wanted = locale.toLower();
    if (const auto exact = byLanguage.find(wanted); exact != byLanguage.end()) {
        return exact->second;
    }
    for (const QString& language : {wanted.section(u'_', 0, 0), QString{"en"}}) {
        for (const auto& [given, name] : byLanguage) {
            if (given.section(u'_', 0, 0) == language) {
                return name;
            }
        }
    }
    return byLanguage.empty() ? QString{} : byLanguage.begin()->second;
}

Names readNames(const Field& field, Mistakes& mistakes) {
    if (!field.isObject()) {
        return {{{QString{}, readTitle(field)}}};
    }
    const std::vector<Field> members = field.members(maxLanguages);
    if (members.empty()) {
        field.fail("empty_name", PackText::tr("This text is empty."));
    }
    Names names;
    for (const Field& member : members) {
        mistakes.attempt([&] {
            const QString language = readLanguage(member);
            if (!names.byLanguage.emplace(language, readTitle(member)).second) {
                //: A key names a JSON field
                member.fail("duplicate_key",
                            JsonText::tr("The key “%1” is given twice.").arg(language));
            }
        });
    }
    return names;
}

Json namesToJson(const Names& names) {
    if (const auto forAll = names.byLanguage.find({}); forAll != names.byLanguage.end()) {
        return forAll->second.toStdString();
    }
    Json json = Json::object();
    for (const auto& [language, name] : names.byLanguage) {
        json[customarySpelling(language).toStdString()] = name.toStdString();
    }
    return json;
}

} // namespace nevasca::io
