#include "io/json/text.hpp"

#include "io/contexts.hpp"

#include <nevasca/io/problem.hpp>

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

qsizetype endOfString(const QString& text, qsizetype opening) {
    qsizetype at = opening + 1;
    while (at < text.size() && text[at] != u'"') {
        at += text[at] == u'\\' ? 2 : 1;
    }
    return at + 1;
}

/// `at` itself if no whole comment starts there.
qsizetype endOfComment(const QString& text, qsizetype at) {
    const QStringView rest = QStringView{text}.mid(at);
    if (rest.startsWith(u"//")) {
        const qsizetype length = rest.indexOf(u'\n');
        return length < 0 ? text.size() : at + length;
    }
    const qsizetype length = rest.startsWith(u"/*") ? rest.indexOf(u"*/", 2) : -1;
    return length < 0 ? at : at + length + 2;
}

void blankExtensions(QString& text) {
    qsizetype lastToken = -1;
    qsizetype commaAfterValue = -1;
    for (qsizetype at = 0; at < text.size();) {
        const QChar letter = text[at];
        if (letter == u'/' || letter.isSpace()) {
            const qsizetype end = letter == u'/' ? endOfComment(text, at) : at + 1;
            if (end == at) {
                return; // a syntax error, which the parser will name
            }
            for (; at < end; ++at) {
                text[at] = text[at] == u'\n' ? u'\n' : u' ';
            }
            continue;
        }
        if ((letter == u']' || letter == u'}') && commaAfterValue >= 0) {
            text[commaAfterValue] = u' ';
        }
        if (letter == u'+' && lastToken >= 0 && text[lastToken] == u':' && at + 1 < text.size() &&
            text[at + 1].isDigit()) {
            text[at++] = u' ';
            continue;
        }
        const bool afterValue = lastToken >= 0 && !QStringView{u"[{,:"}.contains(text[lastToken]);
        commaAfterValue = letter == u',' && afterValue ? at : -1;
        lastToken = at;
        at = letter == u'"' ? endOfString(text, at) : at + 1;
    }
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

std::string toStrictJson(const QByteArray& bytes) {
    QString text = decodeText(bytes);
    unifyLineEnds(text);
    blankExtensions(text);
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
