#include "window/workshop/workshop_sheet.hpp"

#include "io/file_type.hpp"
#include "io/pack/names.hpp"
#include "window/menu/menu_options.hpp"
#include "window/workshop/photo_cards.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace nevasca::window {

using namespace ui;

namespace {

/// The local files, but for games and packs, which the window opens.
std::vector<OfferedPicture> pictureFilesIn(const QMimeData& data) {
    std::vector<OfferedPicture> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && io::typeOf(url.toLocalFile()) == io::FileType::Other) {
            paths.emplace_back(url.toLocalFile());
        }
    }
    return paths;
}

bool hasPictureIn(const QMimeData& data) {
    return !pictureFilesIn(data).empty() || data.hasImage();
}

OfferedPicture imageIn(const QMimeData& data) {
    for (const char* type : {"image/png", "image/jpeg", "image/webp", "image/svg+xml"}) {
        if (QByteArray bytes = data.data(type); !bytes.isEmpty()) {
            return bytes;
        }
    }
    return qvariant_cast<QImage>(data.imageData());
}

} // namespace

WorkshopSheet::WorkshopSheet(Workshop& workshop) : Form({1240, 690}), workshop_(workshop) {
    setAcceptDrops(true);
}

bool WorkshopSheet::shortcutPressed(QKeyCombination key, Press /*press*/) {
    const std::optional<MenuOption> option = menuOptionFor(key);
    if (option == MenuOption::Undo || option == MenuOption::Redo) {
        step(option == MenuOption::Redo);
        return true;
    }
    return key == (Qt::CTRL | Qt::Key_V) && pastePicture();
}

void WorkshopSheet::step(bool forwards) {
    if (forwards ? editor().canRedo() : editor().canUndo()) {
        const QString focused =
            window()->focusWidget() != nullptr ? window()->focusWidget()->objectName() : QString{};
        const Window& window = host();
        const PackEditor::Focus entry = forwards ? editor().redo() : editor().undo();
        if (entry) {
            workshop_.showEntry(*entry);
        } else {
            workshop_.showPack();
        }
        if (auto* same =
                focused.isEmpty() ? nullptr : window.sheet()->findChild<QWidget*>(focused)) {
            same->setFocus();
        }
    }
}

void WorkshopSheet::addUndoAndRedo() {
    for (const bool forwards : {false, true}) {
        Button* button = buttonFor(forwards ? MenuOption::Redo : MenuOption::Undo,
                                   [=, this](MenuOption) { step(forwards); });
        button->setObjectName(forwards ? "redo" : "undo");
        footer().addWidget(button);
        keepUpToDate([=, this] {
            if (forwards ? editor().canRedo() : editor().canUndo()) {
                button->setRefusal({});
            } else {
                button->setRefusal(forwards ? OfferText::tr("Nothing has been undone.")
                                            : WorkshopText::tr("Nothing has been changed yet."));
            }
        });
    }
}

TextField* WorkshopSheet::makeNameField(const QString& topic, const io::Names& names,
                                        const std::function<void(const io::Names&)>& rename) {
    auto* field = new TextField{topic, this};
    field->setObjectName("name");
    field->setMaxLength(io::maxTitleLength);
    field->setText(names.in(words::currentLanguage()));
    field->installEventFilter(this);
    connect(field, &QLineEdit::textEdited, this,
            [rename](const QString& text) { rename(namesOf(text)); });
    return field;
}

Label* WorkshopSheet::makeRemark(const std::function<QString()>& text) {
    auto* label = new Label{style::label.in(colour::bad).aligned(toTopLeft)};
    label->setParent(this); // or showing it before it is in a layout would open a window
    keepUpToDate([=, this] {
        const QString now = text();
        if (!now.isEmpty() && now != label->accessibleName()) {
            host().announce(now);
        }
        label->setWords(now);
        label->setHidden(now.isEmpty());
    });
    return label;
}

QString WorkshopSheet::warningsAt(const QStringList& places) const {
    QStringList causes;
    for (const io::Problem& warning : editor().pack()->warnings) {
        if (places.contains(warning.place)) {
            causes << warning.cause;
        }
    }
    return causes.join(u' ');
}

void WorkshopSheet::takePictures(const QMimeData& offered) {
    const std::vector<OfferedPicture> files = pictureFilesIn(offered);
    if (files.size() > 1) {
        makeCardsOf(files, workshop_, host());
    } else {
        takePicture(files.empty() ? imageIn(offered) : files.front());
    }
}

bool WorkshopSheet::pastePicture() {
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (clipboard == nullptr || !hasPictureIn(*clipboard)) {
        return false;
    }
    takePictures(*clipboard);
    return true;
}

void WorkshopSheet::dragEnterEvent(QDragEnterEvent* event) {
    if (hasPictureIn(*event->mimeData())) {
        event->acceptProposedAction();
    }
}

void WorkshopSheet::dropEvent(QDropEvent* event) {
    if (hasPictureIn(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        takePictures(*event->mimeData());
    }
}

bool WorkshopSheet::eventFilter(QObject* watched, QEvent* event) {
    if (qobject_cast<QLineEdit*>(watched) == nullptr) {
        return Form::eventFilter(watched, event);
    }
    // A name field would otherwise consume these keys.
    return event->type() == QEvent::KeyPress &&
           shortcutPressed(static_cast<QKeyEvent*>(event)->keyCombination(), Press::Fresh);
}

} // namespace nevasca::window
