// What Qt would draw wrongly without a word. Each is refused, with its cause.
#include "pictures/decode.hpp"

#include <QRegularExpression>
#include <QtEndian>

namespace nevasca::pictures {

using io::PictureFault;

namespace {

/// Whether an end marker follows the picture's data. A thumbnail has one too, inside its segment.
bool jpegIsWhole(const QByteArray& bytes) {
    constexpr char startOfScan = '\xda';
    qsizetype at = 2;
    while ((at = bytes.indexOf('\xff', at)) >= 0 && at + 4 <= bytes.size()) {
        const char marker = bytes[at + 1];
        if (marker == startOfScan) {
            return bytes.indexOf("\xff\xd9", at) >= 0;
        }
        const bool isPadding = marker == '\xff' || marker == 0;
        at += isPadding ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return false;
}

/// Qt 6.4 reads the rows of such a PNG at the wrong length, which gives stripes.
bool hasDeepColourKey(const QByteArray& png) {
    const QByteArray header = chunkOf(png, "png", "IHDR");
    return header.mid(8, 1) == "\x10" && !chunkOf(png, "png", "tRNS").isEmpty();
}

} // namespace

void checkPhoto(const QByteArray& bytes, const QByteArray& format) {
    if (format == "jpeg" && !jpegIsWhole(bytes)) {
        throw PictureFault::Damaged;
    }
    if (format == "gif" && !bytes.right(1024).contains({"\0;", 2})) { // the last block, and the end
        throw PictureFault::Damaged;
    }
    if (format == "xbm" && !bytes.contains('}')) {
        throw PictureFault::Damaged;
    }
    if (format == "png" && hasDeepColourKey(bytes)) {
        throw PictureFault::DeepColourKey;
    }
    if ((format == "jpeg" || format == "tiff") && bytes.contains("prtrCMYK")) { // an ICC header
        throw PictureFault::PrintColours;
    }
}

void checkDrawing(const QByteArray& svg) {
    // "IS" stands for the start of a value, in an attribute or in a style.
    const std::vector<std::pair<QString, PictureFault>> features{
        {R"((mask|clip-path)ISurl)", PictureFault::UsesMask},
        {R"(filterIS(?!none)\w|mix-blend-modeIS(?!normal)\w)", PictureFault::UsesFilter},
        {R"(<(pattern|textPath|flowRoot)\b|marker(-\w+)?ISurl)", PictureFault::UsesOrnament},
        {R"((rgba|hsla?)\(|(fill|stroke|color)IS#([[:xdigit:]]{4}){1,2}\b)",
         PictureFault::UsesColour},
        {R"(<radialGradient(?![^>]*href=)(?!(?=[^>]*\scx=)(?=[^>]*\scy=)(?=[^>]*\sr=)))",
         PictureFault::UsesColour},
        {R"(<g\s([^>]*[\s";])?opacityIS0?\.\d)", PictureFault::UsesGroupOpacity},
        {R"(<(symbol|foreignObject)\b|(?<!^)<svg\b)", PictureFault::UsesNesting},
    };
    const QString text = QString::fromUtf8(svg);
    for (auto [pattern, fault] : features) {
        pattern.replace("IS", R"((="|\s*:)\s*)");
        if (text.contains(QRegularExpression{pattern})) {
            throw PictureFault{fault};
        }
    }
}

} // namespace nevasca::pictures
