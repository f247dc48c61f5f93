#include "window/workshop/workshop.hpp"

#include "ui/picture.hpp"
#include "window/files/card_packs.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/gathering.hpp"
#include "window/menu/actions.hpp"
#include "window/workshop/card_sheet.hpp"
#include "window/workshop/pack_sheet.hpp"
#include "window/workshop/trial_sheet.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"

#include <nevasca/io/files.hpp>

#include <QFileDialog>
#include <QStandardPaths>

namespace nevasca::window {

void Workshop::browse() {
    if (editor_) {
        editor_->awaitDisk();
    }
    const std::vector<storage::PackFile> packs = storage::findPacks(folders_);
    std::vector<ListEntry> own;
    std::vector<ListEntry> copies;
    for (const storage::PackFile& each : packs) {
        if (!each.pack) {
            continue;
        }
        const QString name = CardPacks::nameAmong(packs, each);
        const QString size = words::sizeOf(*each.pack->rules);
        if (storage::isKeptPack(folders_, each.path)) {
            //: %1 is the name of a card pack
            own.push_back({WorkshopText::tr("Go on with “%1”").arg(name), size,
                           [this, each] { open(each.path, false); },
                           [this, each, name] { askToDelete(each.path, name); }});
        }
        //: %1 is the name of a card pack
        copies.push_back({WorkshopText::tr("Start from a copy of “%1”").arg(name), size,
                          [this, each] { open(each.path, true); }});
    }
    own.insert(own.end(), copies.begin(), copies.end());
    window_.openSheet(makeListSheet(
        entryOf(Action::Workshop).label, own,
        WorkshopText::tr(
            "Make cards of your own, with your own photos. A copy leaves the original as it is."),
        CardPacks::fileChooser(window_, QDir::homePath(),
                               [this](const QString& path) { open(path, true); })));
}

void Workshop::open(const QString& path, bool asCopy) {
    const storage::PackFile opened = storage::openPack(path);
    if (!opened.pack) {
        ui::Sheet* mistakes =
            makeProblemsSheet(FilesText::tr("This pack has mistakes"), path, opened.problems);
        mistakes->onDismissed = [this] { browse(); };
        window_.openSheet(mistakes);
        return;
    }
    if (!asCopy && editor_ && editor_->path() == path &&
        io::writePack(*editor_->pack()) == io::writePack(*opened.pack)) {
        showPack(); // with all that can be undone
        return;
    }
    gatherPictures(window_, folders_, opened.pack, [=, this](const io::SharedPack& pack) {
        Draft draft = Draft::of(*pack);
        //: The name that a new card pack starts with
        const QString file =
            asCopy ? storage::freePackPath(folders_, WorkshopText::tr("Our cards")) : path;
        if (asCopy) {
            draft.names = namesOf(QFileInfo{file}.baseName());
        }
        try {
            editor_ = std::make_unique<PackEditor>(draft, file);
        } catch (const io::Error& error) { // written out in full, it is over a limit
            window_.notify(error.text(), true);
            return;
        }
        connect(editor_.get(), &PackEditor::failed, this, [this](const QString& why) {
            window_.notify(
                WorkshopText::tr(
                    "Your changes could not be saved. To keep them, send the pack as a file. %1")
                    .arg(why),
                true);
        });
        showPack();
        for (const io::Problem& warning : io::pictureWarnings(*pack)) {
            window_.notify(warning.cause, true);
        }
    });
}

void Workshop::askToDelete(const QString& path, const QString& name) {
    const auto erase = [this, path] {
        if (QFile file{path}; !file.remove()) {
            window_.notify(file.errorString());
        }
        browse();
    };
    auto* question = new ui::MessageSheet{
        WorkshopText::tr("Delete this pack?"),
        ui::builtInPicture("weather/white_curtain"),
        {name, WorkshopText::tr("Games that were played with it keep their cards and pictures.")},
        //: Do not delete the card pack
        {{WorkshopText::tr("Keep it"), [this] { browse(); }}, {FilesText::tr("Delete"), erase}}};
    question->onDismissed = [this] { browse(); };
    window_.openSheet(question);
}

void Workshop::showPack() { window_.openSheet(new PackSheet{*this}); }

void Workshop::showEntry(std::size_t entry, const std::optional<OfferedPicture>& picture) {
    auto* sheet = new CardSheet{*this, entry};
    sheet->onDismissed = [this] { showPack(); };
    window_.openSheet(sheet);
    if (picture) {
        sheet->takePicture(*picture);
    }
}

void Workshop::add(const DraftEntry& entry, const std::optional<OfferedPicture>& picture) {
    std::size_t place = 0;
    const auto refusal = editor_->change({}, [&](Draft& draft) { place = draft.add(entry); });
    refusal ? window_.notify(*refusal) : showEntry(place, picture);
}

void Workshop::showTrial() {
    auto* sheet = new TrialSheet{editor_->pack()};
    sheet->onDismissed = [this] { showPack(); };
    window_.openSheet(sheet);
}

void Workshop::askToSend() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QFileDialog* dialog =
        makeFileDialog(window_, QFileInfo{documents}.isDir() ? documents : QDir::homePath(),
                       FilesText::tr("Card packs") + " (*" + io::packFileEnding + ")",
                       [this](const QString& path) { send(path); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->selectFile(storage::fileNameFor(editor_->pack()->names.in(words::currentLanguage())));
    dialog->open();
}

void Workshop::send(const QString& path) {
    QString file = path;
    // The dialog has asked about the name as typed, so with the ending added it replaces nothing.
    for (int number = 1; !file.endsWith(io::packFileEnding, Qt::CaseInsensitive) ||
                         (file != path && QFileInfo::exists(file));
         ++number) {
        file =
            path + (number > 1 ? u' ' + QString::number(number) : QString{}) + io::packFileEnding;
    }
    try {
        io::replaceFile(file, io::writePack(*editor_->pack()));
        //: %1 is a path
        window_.notify(
            WorkshopText::tr("Saved as %1. That one file holds the cards and their pictures.")
                .arg(QDir::toNativeSeparators(file)));
    } catch (const io::Error& error) {
        window_.notify(error.text(), true);
    }
}

void Workshop::play() {
    editor_->flush();
    emit played(editor_->path(), editor_->pack());
}

} // namespace nevasca::window
