#include "window/workshop/workshop_sheet.hpp"

#include "io/file_type.hpp"
#include "io/pack/names.hpp"
#include "window/menu/menu_options.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace nevasca::window {

using namespace ui;

namespace {

/// Empty if it is no local file, or is a game or a pack, which the window opens.
QString pictureFileIn(const QMimeData& data) {
    const QString path = data.urls().value(0).toLocalFile();
    return io::typeOf(path) == io::FileType::Other ? path : QString{};
}

bool hasPictureIn(const QMimeData& data) {
    return !pictureFileIn(data).isEmpty() || data.hasImage();
}

OfferedPicture pictureIn(const QMimeData& data) {
    if (QString path = pictureFileIn(data); !path.isEmpty()) {
        return path;
    }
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

bool WorkshopSheet::pastePicture() {
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (clipboard == nullptr || !hasPictureIn(*clipboard)) {
        return false;
    }
    takePicture(pictureIn(*clipboard));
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
        takePicture(pictureIn(*event->mimeData()));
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
