#include "ui/picture.hpp"

#include <QCache>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <mutex>

namespace nevasca::ui {
namespace {

QRectF covering(QSizeF picture, QSize pixels) {
    QRectF box{{}, picture.scaled(pixels, Qt::KeepAspectRatioByExpanding)};
    box.moveCenter(QRectF{{}, QSizeF{pixels}}.center());
    return box;
}

constexpr QStringView photoPrefix = u"photo:";

/// A thread-safe cache of the most recently decoded photos.
class Photos {
public:
    static Photos& shared() {
        static Photos photos;
        return photos;
    }
    /// Null if it is not here.
    QImage find(const QString& name) {
        const std::scoped_lock guard{mutex_};
        const QImage* photo = cache_.object(name);
        return photo != nullptr ? *photo : QImage{};
    }
    void remember(const QString& name, const QImage& photo) {
        const std::scoped_lock guard{mutex_};
        cache_.insert(name, new QImage{photo}, photo.sizeInBytes());
    }

private:
    std::mutex mutex_;
    QCache<QString, QImage> cache_{qsizetype{128} * 1024 * 1024};
};

bool paintFile(QPainter& painter, const QString& file, QSize pixels) {
    if (!file.startsWith(photoPrefix)) {
        QSvgRenderer svg{file};
        svg.render(&painter, covering(svg.viewBoxF().size(), pixels));
        return svg.isValid();
    }
    const QImage photo = Photos::shared().find(file);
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

void drawCached(QPainter& painter, const QRectF& box, const QString& file, double cornerRadius,
                const QColor& tint) {
    const QTransform toDevice = painter.deviceTransform();
    const QRect pixels = toDevice.mapRect(box).toRect();
    if (pixels.isEmpty()) {
        return;
    }
    const QString key = QString::asprintf("%dx%d %.1f %x ", pixels.width(), pixels.height(),
                                          cornerRadius, tint.isValid() ? tint.rgba() : 0) +
                        file;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        QImage image = renderPicture(file, pixels.size(), cornerRadius * toDevice.m22());
        if (tint.isValid()) {
            QPainter dye{&image};
            dye.setCompositionMode(QPainter::CompositionMode_SourceIn);
            dye.fillRect(image.rect(), tint);
        }
        pixmap = QPixmap::fromImage(image);
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(toDevice.inverted().mapRect(QRectF{pixels}), pixmap, pixmap.rect());
}

} // namespace

QString builtInPicture(const QString& name) { return ":/art/" + name + ".svg"; }

QString decodedPhoto(const QString& id, const QByteArray& bytes) {
    QString name = photoPrefix.toString() + id;
    if (Photos::shared().find(name).isNull()) {
        Photos::shared().remember(
            name, QImage::fromData(bytes, bytes.startsWith("\x89PNG") ? "png" : "jpeg"));
    }
    return name;
}

QImage renderPicture(const QString& file, QSize pixels, double cornerRadius) {
    QImage image{pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    if (!paintFile(painter, file, pixels)) {
        paintFile(painter, builtInPicture("cards/unknown"), pixels);
    }
    painter.end();
    return cornerRadius > 0 ? withRoundCorners(image, cornerRadius) : image;
}

void drawPicture(QPainter& painter, const QRectF& box, const QString& file, double cornerRadius) {
    drawCached(painter, box, file, cornerRadius, {});
}

void drawIcon(QPainter& painter, const QRectF& box, const QString& name, const QColor& tint) {
    drawCached(painter, box, builtInPicture("icons/" + name), 0, tint);
}

} // namespace nevasca::ui
