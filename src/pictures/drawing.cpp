#include "pictures/decode.hpp"
#include "pictures/encode.hpp"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <cmath>

namespace nevasca::pictures {

using io::PictureFault;

namespace {

/// A link to a part of the drawing itself, or to a photo that the link holds, made safe for Qt.
QString safeLink(QStringView element, const QString& link, int side) {
    if (element != u"image" && element != u"feImage") {
        if (!link.startsWith(u'#')) {
            throw PictureFault::RefersOutside;
        }
        return link;
    }
    if (!link.startsWith("data:")) {
        throw PictureFault::RefersOutside;
    }
    // Qt would also take an SVG here, and follow its links.
    const QByteArray photo =
        QByteArray::fromBase64(QByteArray::fromPercentEncoding(link.section(u',', 1).toLatin1()));
    if (photoFormatOf(photo).isEmpty()) {
        throw PictureFault::NotAPicture;
    }
    return "data:image/png;base64," +
           encode(decodePhoto(photo, 2 * side), io::maxPictureBytes).toBase64();
}

void copyElement(const QXmlStreamReader& from, QXmlStreamWriter& to, int side) {
    const QString element = from.qualifiedName().toString().section(u':', -1);
    to.writeStartElement(from.qualifiedName().toString());
    bool hasLink = element == u"a"; // so that the href of an <a> is dropped
    for (const QXmlStreamAttribute& attribute : from.attributes()) {
        const QString name = attribute.qualifiedName().toString();
        if (name.section(u':', -1) != u"href") {
            to.writeAttribute(name, attribute.value().toString());
        } else if (!hasLink) {
            hasLink = true;
            to.writeAttribute("xlink:href",
                              safeLink(element, attribute.value().trimmed().toString(), side));
        }
    }
}

/// Only elements and text are copied: a processing instruction can name a style sheet to read.
QByteArray selfContained(const QByteArray& svg, int side) {
    QXmlStreamReader from{svg};
    from.setNamespaceProcessing(false);
    if (!from.readNextStartElement() || !from.qualifiedName().endsWith(u"svg")) {
        throw svg.contains("<svg") && from.hasError() ? PictureFault::Damaged
                                                      : PictureFault::NotAPicture;
    }
    QByteArray copy;
    QXmlStreamWriter to{&copy};
    for (; !from.atEnd(); from.readNext()) {
        if (from.isStartElement()) {
            copyElement(from, to, side);
        } else if (from.isEndElement()) {
            to.writeEndElement();
        } else if (from.isCharacters()) {
            to.writeCharacters(from.text().toString());
        }
    }
    if (from.hasError()) {
        throw PictureFault::Damaged;
    }
    return copy;
}

} // namespace

QImage decodeDrawing(const QByteArray& bytes, int side) {
    const QByteArray safe = selfContained(uncompressed(bytes), side);
    checkDrawing(safe);
    QSvgRenderer svg{safe};
    const QSizeF size = svg.viewBoxF().size();
    if (!svg.isValid() || !std::isfinite(size.width() + size.height())) {
        throw PictureFault::Damaged;
    }
    if (size.isEmpty()) {
        throw PictureFault::Blank;
    }
    QImage image{scaledSize(size, side), QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    const QImage blank = image.copy();
    QPainter painter{&image};
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    svg.render(&painter);
    painter.end();
    if (image == blank) {
        throw PictureFault::Blank;
    }
    return image;
}

} // namespace nevasca::pictures
