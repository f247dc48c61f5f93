// The picture of a CardSheet: loading it, framing it, and storing only what is framed.

#include "io/pack/picture_reader.hpp"
#include "pictures/encode.hpp"
#include "window/files/dialogs.hpp"
#include "window/workshop/card_sheet.hpp"
#include "words/contexts.hpp"

#include <QDir>
#include <QStandardPaths>

namespace nevasca::window {

using namespace ui;

namespace {

constexpr int zoomSteps = 30;
constexpr double zoomPerStep = 0.1;

using PhotoOrFault = std::variant<QImage, io::PictureFault>;

PhotoOrFault readToFrame(const OfferedPicture& offered, const std::atomic<bool>& cancel) {
    const io::PictureRequest request{io::PictureJob::Frame, io::maxPackFileBytes, &cancel};
    const auto decoded = [](const io::PictureOrFault& answer) -> PhotoOrFault {
        if (const auto* fault = std::get_if<io::PictureFault>(&answer)) {
            return *fault;
        }
        return QImage::fromData(std::get<QByteArray>(answer));
    };
    return std::visit(
        rules::Overloaded{
            [&](const QString& path) { return decoded(io::readPictureFile(path, request)); },
            [&](const QByteArray& bytes) { return decoded(io::readPictureData(bytes, request)); },
            [](const QImage& pixels) -> PhotoOrFault {
                const QSize most = QSize{4, 4} * io::scaledPictureSide;
                if (pixels.isNull()) {
                    return io::PictureFault::NotAPicture;
                }
                return pixels.scaled(most.boundedTo(pixels.size()), Qt::KeepAspectRatio,
                                     Qt::SmoothTransformation);
            }},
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

void CardSheet::takePicture(const OfferedPicture& picture) {
    reading_.start(
        [picture](const background::Task& task) { return readToFrame(picture, *task.cancel); },
        [this, picture](const PhotoOrFault& read) {
            if (const auto* fault = std::get_if<io::PictureFault>(&read)) {
                explain(Part::Picture, cannotUse(picture, *fault));
                return;
            }
            const Framing before = std::exchange(framing_, {std::get<QImage>(read)});
            // Faces are mostly in the upper part of an upright photo.
            framing_.centre.setY(0.42);
            if (!keepFraming(false)) {
                framing_ = before;
                refresh();
            }
        });
    explain(Part::Picture, {});
}

bool CardSheet::keepFraming(bool inSteps) {
    const QByteArray picture =
        pictures::encode(framing_.result(), editor().draft().roomForPicture(entry_));
    return change(Part::Picture, [&](DraftEntry& edited) { edited.setPicture(picture); }, inSteps);
}

void CardSheet::pickPicture() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    askWhatToOpen(host(), QFileInfo{folder}.isDir() ? folder : QDir::homePath(),
                  WorkshopText::tr("Pictures") +
                      " (*.jpg *.jpeg *.png *.webp *.svg *.JPG *.JPEG *.PNG)",
                  [this](const QString& path) { takePicture(path); });
}

void CardSheet::addPicture(QBoxLayout& column) {
    auto* frame = put<PictureFrame>(column, framing_, [this] { keepFraming(); });
    frame->onClick([this] { pickPicture(); });
    auto* advice =
        put<Label>(column, style::note, WorkshopText::tr("Drag to frame it, and slide to zoom."));
    auto* zoom = put<Slider>(column, zoomSteps);
    zoom->setAccessibleName(WorkshopText::tr("Zoom"));
    zoom->setPageStep(zoomSteps / 6);
    connect(zoom, &QSlider::valueChanged, this, [this](int steps) {
        framing_.zoom = 1 + steps * zoomPerStep;
        keepFraming();
    });
    Label* remark = makeRemarkOn(Part::Picture);
    column.addWidget(remark);
    auto* sources = nest<QHBoxLayout>(column, 6);
    //: Choose a picture. The button is narrow
    auto* choose = put<Button>(*sources, WorkshopText::tr("Choose…"), [this] { pickPicture(); });
    auto* paste = put<Button>(*sources, WorkshopText::tr("Paste"), [this] {
        if (!pastePicture()) {
            explain(Part::Picture,
                    WorkshopText::tr("There is no picture to paste. Copy one first."));
        }
    });
    auto* changes = nest<QHBoxLayout>(column, 6);
    //: Rotate the picture by a quarter. The button is narrow
    auto* turn = put<Button>(*changes, WorkshopText::tr("Turn"), [this] {
        framing_.turn();
        keepFraming();
    });
    //: Take the picture off the card. The button is narrow
    auto* remove = put<Button>(*changes, WorkshopText::tr("No picture"), [=, this] {
        framing_ = {};
        frame->setFocus();
        change(Part::Picture, [](DraftEntry& edited) { edited.setPicture({}); });
    });
    column.addStretch();
    // The frame alone decides how wide the column is.
    for (QWidget* part : QWidgetList{advice, zoom, remark, choose, paste, turn, remove}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        part->setSizePolicy(policy);
    }
    keepUpToDate([=, this] {
        const bool hasPicture = !entry().picturePath.isEmpty();
        const QString invitation =
            hasPicture ? WorkshopText::tr("Its picture is kept, but cannot be shown now")
                       : WorkshopText::tr("Drop a photo here, or click to choose one");
        frame->display(reading_.isRunning() ? WorkshopText::tr("Reading the picture…")
                                            : invitation);
        remove->setHidden(!hasPicture);
        const QSignalBlocker notAChange{zoom};
        zoom->setValue(qRound((framing_.zoom - 1) / zoomPerStep));
        for (QWidget* part : QWidgetList{advice, zoom, turn}) {
            part->setHidden(framing_.photo.isNull());
        }
    });
}

} // namespace nevasca::window
