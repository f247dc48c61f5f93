#include "window/workshop/photos.hpp"

#include "io/pack/pack_pictures.hpp"
#include "pictures/encode.hpp"
#include "words/contexts.hpp"

#include <QFileInfo>
#include <QPainter>

namespace nevasca::window {

namespace {

io::PictureOrFault scaledToFrame(const OfferedPicture& offered, const std::atomic<bool>& cancel) {
    const io::PictureRequest request{io::PictureJob::Frame, io::maxPackFileBytes, &cancel};
    const auto encodePixels = [](const QImage& pixels) -> io::PictureOrFault {
        if (pixels.isNull()) {
            return io::PictureFault::NotAPicture;
        }
        const QSize most = (QSize{4, 4} * io::scaledPictureSide).boundedTo(pixels.size());
        return pictures::encode(pixels.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation),
                                io::maxPackFileBytes);
    };
    return std::visit(
        rules::Overloaded{
            [&](const QString& path) { return io::readPictureFile(path, request); },
            [&](const QByteArray& bytes) { return io::readPictureData(bytes, request); },
            encodePixels},
        offered);
}

QString cannotUse(const OfferedPicture& offered, io::PictureFault fault) {
    if (const auto* path = std::get_if<QString>(&offered)) {
        //: %1 is a file's name, and %2 a reason such as “the file is empty”
        return WorkshopText::tr("“%1” cannot be used: %2.")
            .arg(QFileInfo{*path}.fileName(), io::reasonFor(fault));
    }
    //: %1 is a reason such as “the file is empty”
    return WorkshopText::tr("This picture cannot be used: %1.").arg(io::reasonFor(fault));
}

} // namespace

std::variant<FramedPhoto, QString> readPhoto(const OfferedPicture& offered,
                                             const std::atomic<bool>& cancel) {
    const io::PictureOrFault answer = scaledToFrame(offered, cancel);
    if (const auto* fault = std::get_if<io::PictureFault>(&answer)) {
        return cannotUse(offered, *fault);
    }
    const auto& bytes = std::get<QByteArray>(answer);
    constexpr QPointF whereFacesAre{0.5, 0.42};
    return FramedPhoto{.whole = bytes, .photo = QImage::fromData(bytes), .centre = whereFacesAre};
}

FramedPhoto FramedPhoto::of(const DraftEntry& entry, const storage::Folders& folders) {
    if (!entry.picture || !entry.picture->isDrawable) {
        return {};
    }
    const std::optional<io::Framing>& framing = entry.face.framing;
    const QByteArray kept =
        framing ? io::storedPicture(folders.photos(), framing->photo) : QByteArray{};
    FramedPhoto framed{kept.isEmpty() ? entry.picture->bytes : kept};
    framed.photo = QImage::fromData(framed.whole);
    if (kept.isEmpty() || framed.photo.isNull()) {
        return framed;
    }
    while (framed.turns != framing->turns) {
        framed.turn();
    }
    const QSizeF size = framed.photo.size();
    const double half = framing->side / 2.0;
    framed.centre = {(framing->left + half) / size.width(), (framing->top + half) / size.height()};
    framed.zoom =
        std::max(framed.leastZoom(), std::min(size.width(), size.height()) / framing->side);
    return framed;
}

double FramedPhoto::leastZoom() const {
    const auto [shorter, longer] = std::minmax({photo.width(), photo.height()});
    return static_cast<double>(shorter) / longer;
}

QRectF FramedPhoto::square() const {
    const double side = std::max(1.0, std::min(photo.width(), photo.height()) / zoom);
    const auto edge = [side](double middle, int length) {
        const double spare = length - side;
        return spare < 0 ? spare / 2 : std::clamp(middle * length - side / 2, 0.0, spare);
    };
    return {edge(centre.x(), photo.width()), edge(centre.y(), photo.height()), side, side};
}

void FramedPhoto::move(QPointF by) {
    const QPointF middle = square().center() + by * square().width();
    centre = {middle.x() / photo.width(), middle.y() / photo.height()};
}

void FramedPhoto::turn() {
    photo = photo.transformed(QTransform{}.rotate(90));
    centre = {1 - centre.y(), centre.x()};
    turns = (turns + 1) % 4;
}

QImage FramedPhoto::result() const {
    const auto smoothly = [](const QImage& image, QSize size) {
        return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                            Qt::SmoothTransformation);
    };
    const QRect framed = square().toRect();
    const int side = std::min(framed.width(), io::scaledPictureSide);
    const QImage part = photo.copy(framed & photo.rect());
    const QImage fitted = smoothly(part, part.size().scaled(side, side, Qt::KeepAspectRatio));

    // Beside a photo that does not fill the square goes a blur of its own colours.
    QImage picture = smoothly(smoothly(part, {4, 4}), {side, side});
    if (photo.hasAlphaChannel()) {
        picture.fill(Qt::transparent);
    }
    QPainter{&picture}.drawImage((side - fitted.width()) / 2, (side - fitted.height()) / 2, fitted);
    return picture;
}

void FramedPhoto::putOn(Draft& draft, std::size_t entry, const storage::Folders& folders) const {
    const io::Picture kept = io::Picture::of(whole);
    io::tryToStorePicture(kept, folders.photos());
    const QRect framed = square().toRect();
    draft.entries[entry].setPicture(pictures::encode(result(), draft.roomForPicture(entry)));
    draft.entries[entry].face.framing = {kept.id, turns, framed.left(), framed.top(),
                                         framed.width()};
}

} // namespace nevasca::window
