#include "io/json/text.hpp"

#include "io/contexts.hpp"

#include <nevasca/io/problem.hpp>

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace nevasca::io {
namespace {

/// In place, because shortening each CRLF with QString::replace() takes quadratic time.
void unifyLineEnds(QString& text) {
    for (auto letter = text.begin(), end = text.end(); letter != end; ++letter) {
        if (*letter == u'\r') {
            *letter = letter + 1 != end && letter[1] == u'\n' ? u' ' : u'\n';
        }
    }
}

/// Outside strings and comments: a comma before a closing bracket, a number's plus sign, and any
/// unusual space. People type these, and the parser refuses them.
const QRegularExpression& extras() {
    static const QRegularExpression pattern{
        R"((?(DEFINE) (?<comment> //[^\n]*+ | /\* (?:[^*]++|\*(?!/))*+ (?:\*/)? ))
           (?: " (?:[^"\\]++|\\.)*+ "? | (?&comment) ) (*SKIP) (*FAIL)
           | , (?= (?:[\s\p{Z}]++|(?&comment))*+ [\]}] )
           | (?<![eE]) \+ (?=[0-9])
           | [^\P{Z}\ ] | [\f\x0b])",
        QRegularExpression::ExtendedPatternSyntaxOption};
    return pattern;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    QStringDecoder decoder{
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)};
    QString text = decoder(bytes);
    // A broken download or a power cut can leave zeros in place of the end.
    while (text.endsWith(QChar::Null)) {
        text.chop(1);
    }
    if (text.startsWith(u"{\\rtf")) {
        throw Error{Problem{"not_text", JsonText::tr("This is rich text (RTF), not plain text. "
                                                     "Save it as plain text, in UTF-8.")}};
    }
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const qsizetype letter = std::max<qsizetype>(0, text.indexOf(QChar::ReplacementCharacter));
        throw Error{Problem{
            .code = "not_text",
            .cause = JsonText::tr("This is not plain text in UTF-8. Open it in a text editor, and "
                                  "save it as UTF-8."),
            .line = static_cast<int>(text.first(letter).count(u'\n')) + 1}};
    }
    return text;
}

std::string tidyJson(const QByteArray& bytes) {
    QString text = decodeText(bytes);
    unifyLineEnds(text);
    text.replace(extras(), " ");
    return text.toStdString();
}

QString adviceOnTypesetSigns(QStringView text) {
    for (const QChar sign : text) {
        if (QStringView{u"“”„‘’«»"}.contains(sign)) {
            return JsonText::tr("There is a curly quote where a straight one belongs. Use a "
                                "plain-text editor.");
        }
        if (QStringView{u"−–—‐‑‒－＋"}.contains(sign)) {
            //: %1 is a dash or a sign as word processors write it
            return JsonText::tr("“%1” is a typeset sign. Type a plain - or + in its place.")
                .arg(sign);
        }
    }
    return {};
}

bool isLongerThan(const QString& text, qsizetype characters) {
    return text.size() > characters && std::ranges::count_if(text, [](QChar unit) {
                                           return !unit.isLowSurrogate();
                                       }) > characters;
}

QString shortened(std::string_view text) {
    constexpr qsizetype longest = 64;
    constexpr std::size_t enoughBytes = 4 * (longest + 1);
    QString head = QString::fromStdString(std::string{text.substr(0, enoughBytes)});
    for (QChar& letter : head) {
        if (letter.category() == QChar::Other_Control) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return head.size() > longest ? head.left(longest) + u'…' : head;
}

} // namespace nevasca::io
