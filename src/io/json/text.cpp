#include "io/json/text.hpp"

#include <QStringDecoder>

#include <algorithm>

namespace nevasca::io {
namespace {

QString fromWindows1252(const QByteArray& bytes) {
    // Only 0x80 to 0x9f differ from Latin-1. Qt 6.4 has no decoder for them without ICU.
    constexpr std::u16string_view differing = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f"
                                              u"\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes.constData(), bytes.size());
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0) {
            letter = differing[letter.unicode() - 0x80U];
        }
    }
    return text;
}

QString decode(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    // JSON starts with an ASCII character, so without a BOM a zero byte beside it means UTF-16.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder{encoding.value_or(QStringConverter::Utf8)};
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? fromWindows1252(bytes) : text;
}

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

std::string toStrictJson(const QByteArray& bytes) {
    QString text = decode(bytes);
    unifyLineEnds(text);
    blankExtensions(text);
    return text.toStdString();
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
