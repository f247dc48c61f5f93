// The picture of a CardSheet: choosing it and framing it.

#include "window/files/dialogs.hpp"
#include "window/workshop/card_sheet.hpp"
#include "words/contexts.hpp"

#include <QDir>
#include <QStandardPaths>

#include <cmath>

namespace nevasca::window {

using namespace ui;

namespace {

constexpr int zoomSteps = 30;
constexpr double mostZoom = 4;

/// How much each step of the slider magnifies. Its first shows the whole photo.
double zoomPerStep(const FramedPhoto& framed) {
    return std::pow(mostZoom / framed.leastZoom(), 1.0 / zoomSteps);
}

} // namespace

void CardSheet::takePicture(const OfferedPicture& picture) {
    reading_.start(
        [picture](const background::Task& task) { return readPhoto(picture, *task.cancel); },
        [this](const std::variant<FramedPhoto, QString>& read) {
            const bool closes = std::exchange(closesWhenRead_, false);
            if (const auto* whyNot = std::get_if<QString>(&read)) {
                explain(Part::Picture, *whyNot);
                return;
            }
            const FramedPhoto before = std::exchange(framed_, std::get<FramedPhoto>(read));
            if (!keepFraming(false)) {
                framed_ = before;
                refresh();
            } else if (closes) {
                host().closeSheet(this);
            }
        });
    explain(Part::Picture, {});
}

bool CardSheet::escape() {
    if (reading_.isRunning()) {
        closesWhenRead_ = true;
        return true;
    }
    return WorkshopSheet::escape();
}

std::optional<QString> CardSheet::refusalWhileReading() const {
    return reading_.isRunning() ? std::optional{WorkshopText::tr("Reading the picture…")}
                                : std::nullopt;
}

bool CardSheet::keepFraming(bool inSteps) {
    Draft framed = editor().draft();
    framed_.putOn(framed, entry_, workshop().folders());
    return change(
        Part::Picture, [&](DraftEntry& edited) { edited = framed.entries[entry_]; }, inSteps);
}

void CardSheet::pickPicture() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    // Every file is offered, because a picture is known by its content and not by its ending.
    askWhatToOpen(host(), QFileInfo{folder}.isDir() ? folder : QDir::homePath(), {},
                  [this](const QString& path) { takePicture(path); });
}

void CardSheet::addPicture(QBoxLayout& column) {
    auto* frame = put<PictureFrame>(column, framed_, [this] { keepFraming(); });
    frame->onClick([this] { pickPicture(); });
    auto* advice = put<Label>(column, style::note,
                              WorkshopText::tr("Drag to frame it. Slide left to fit it whole."));
    auto* zoom = put<Slider>(column, zoomSteps);
    zoom->setAccessibleName(WorkshopText::tr("Zoom"));
    zoom->setPageStep(zoomSteps / 6);
    connect(zoom, &QSlider::valueChanged, this, [this](int steps) {
        framed_.zoom = framed_.leastZoom() * std::pow(zoomPerStep(framed_), steps);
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
        framed_.turn();
        keepFraming();
    });
    //: Take the picture off the card. The button is narrow
    auto* remove = put<Button>(*changes, WorkshopText::tr("No picture"), [=, this] {
        framed_ = {};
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
        const bool hasPicture = !entry().face.picture.isEmpty();
        const QString invitation =
            hasPicture ? WorkshopText::tr("Its picture is kept, but cannot be shown now")
                       : WorkshopText::tr("Drop a photo here, or click to choose one");
        frame->display(refusalWhileReading().value_or(invitation));
        remove->setHidden(!hasPicture);
        const QSignalBlocker notAChange{zoom};
        if (!framed_.photo.isNull()) {
            zoom->setValue(qRound(std::log(framed_.zoom / framed_.leastZoom()) /
                                  std::log(zoomPerStep(framed_))));
        }
        for (QWidget* part : QWidgetList{advice, zoom, turn}) {
            part->setHidden(framed_.photo.isNull());
        }
    });
}

} // namespace nevasca::window
