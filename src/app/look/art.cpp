#include "app/look/art.hpp"

#include "io/json/keywords.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace nevasca::app {
namespace {

QString keywordArt(const QString& folder, std::string_view keyword) {
    return artFile(folder + u'/' + QString::fromStdString(std::string{keyword}));
}

QRectF covering(QSizeF picture, QSize pixels) {
    QRectF box{{}, picture.scaled(pixels, Qt::KeepAspectRatioByExpanding)};
    box.moveCenter(QRectF{{}, QSizeF{pixels}}.center());
    return box;
}

bool paintFile(QPainter& painter, const QString& file, QSize pixels) {
    if (file.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgRenderer svg{file};
        svg.render(&painter, covering(svg.viewBoxF().size(), pixels));
        return svg.isValid();
    }
    QImageReader reader{file};
    reader.setAutoTransform(true);
    const QImage photo = reader.read();
    if (photo.isNull()) {
        return false;
    }
    const QRect box = covering(photo.size(), pixels).toAlignedRect();
    painter.drawImage(box.topLeft(),
                      photo.scaled(box.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return true;
}

QImage withRoundCorners(const QImage& square, double radius) {
    QImage rounded{square.size(), QImage::Format_ARGB32_Premultiplied};
    rounded.fill(Qt::transparent);
    QPainter painter{&rounded};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(square);
    painter.drawRoundedRect(rounded.rect(), radius, radius);
    return rounded;
}

} // namespace

QString artFile(const QString& name) { return ":/art/" + name + ".svg"; }

QString iconOf(rules::Kind kind) { return keywordArt("icons", io::keyword(kind)); }

QString iconOf(rules::Deck deck) { return keywordArt("icons", io::keyword(deck)); }

QString backOf(rules::Deck deck) { return keywordArt("backs", io::keyword(deck)); }

QString emblemOf(rules::Seat seat) { return artFile("emblems/" + QString::number(seat)); }

QString homeOf(rules::Seat seat) { return artFile("homes/" + QString::number(seat)); }

QString pictureOf(rules::Mode mode) { return keywordArt("modes", io::keyword(mode)); }

QString pictureOf(const io::CardPack& pack, Subject subject) {
    const QString folder = std::holds_alternative<rules::CardId>(subject) ? "cards" : "weather";
    return std::visit(
        [&](auto id) {
            if (QString own = pack.pictureFile(pack.face(id)); !own.isEmpty()) {
                return own;
            }
            const QString builtIn = keywordArt(folder, (*pack.rules)[id].id);
            return QFileInfo::exists(builtIn) ? builtIn : artFile(folder + "/unknown");
        },
        subject);
}

QImage renderArt(const QString& file, QSize pixels, double cornerRadius) {
    QImage image{pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    if (!paintFile(painter, file, pixels)) {
        paintFile(painter, artFile("cards/unknown"), pixels);
    }
    painter.end();
    return cornerRadius > 0 ? withRoundCorners(image, cornerRadius) : image;
}

void drawArt(QPainter& painter, const QRectF& box, const QString& file, double cornerRadius) {
    const QTransform toDevice = painter.deviceTransform();
    const QRect pixels = toDevice.mapRect(box).toRect();
    if (pixels.isEmpty()) {
        return;
    }
    // The time stamp lets a pack maker redraw a picture without restarting.
    const qint64 edited =
        file.startsWith(u':') ? 0 : QFileInfo{file}.lastModified().toSecsSinceEpoch();
    const QString key = QString::asprintf("%dx%d %.1f %lld ", pixels.width(), pixels.height(),
                                          cornerRadius, edited) +
                        file;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(renderArt(file, pixels.size(), cornerRadius * toDevice.m11()));
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(toDevice.inverted().mapRect(QRectF{pixels}), pixmap, pixmap.rect());
}

} // namespace nevasca::app
