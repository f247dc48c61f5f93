#include "window/files/card_packs.hpp"

#include "storage/disk.hpp"
#include "ui/picture.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/picture_loader.hpp"
#include "words/card_text.hpp"
#include "words/contexts.hpp"

#include <QDir>

namespace nevasca::window {

using storage::PackFile;

std::vector<ListEntry>
CardPacks::entriesFor(const QStringList& paths,
                      const std::function<void(ListEntry&, const PackFile&)>& completeEntry) {
    const auto nameOf = [](const PackFile& file) {
        return file.pack ? words::nameOf(*file.pack) : QFileInfo{file.path}.fileName();
    };
    std::vector<PackFile> files;
    for (const QString& path : paths) {
        files.push_back(storage::peekPack(path));
    }
    std::vector<ListEntry> entries;
    for (const PackFile& file : files) {
        ListEntry& entry = entries.emplace_back();
        entry.label = nameOf(file);
        const bool isBuiltIn = file.path.isEmpty() || file.path.startsWith(u':');
        if (!isBuiltIn && std::ranges::count(files, entry.label, nameOf) > 1) {
            entry.label += " (" + QFileInfo{file.path}.fileName() + ")";
        }
        entry.detail = file.pack ? words::sizeOf(*file.pack->rules)
                                 : FilesText::tr("%n mistake(s): click to see", nullptr,
                                                 static_cast<int>(file.problems.size()));
        completeEntry(entry, file);
    }
    return entries;
}

ui::Answer CardPacks::fileChooser(const Use& use) {
    const QString filter = FilesText::tr("Card packs") + " (*.json *" + io::packFileEnding + ")";
    const auto openIt = [=, this](const QString& path) { open(path, use); };
    return {FilesText::tr("Open a pack file…"),
            [=, this] { askWhatToOpen(window_, QDir::homePath(), filter, openIt); }};
}

void CardPacks::browse(const QString& current) {
    guard_.autosaver().flush();
    const QString folder = folders_.packs();
    QDir{}.mkpath(folder); // so that the folder named below is there to be found
    const auto paths = [=, this] {
        QStringList found = storage::findPacks(folders_) << current;
        found.removeDuplicates();
        return found;
    };
    const auto completeEntry = [=, this](ListEntry& entry, const PackFile& file) {
        entry.choose = [this, path = file.path] { choose(path); };
        entry.current = file.path == current;
    };
    window_.openSheet(new ListSheet{{
        .name = "packs",
        .title = FilesText::tr("Card packs"),
        .note = FilesText::tr("Your own packs appear here when you put them in %1")
                    .arg(QDir::toNativeSeparators(folder)),
        .chooseFile = fileChooser([this](const PackFile& file) { emit chosen(file.path); }),
        .keys = paths,
        .read = [=](const QStringList& shown) { return entriesFor(shown, completeEntry); },
    }});
}

void CardPacks::choose(const QString& path) {
    open(path, [this](const PackFile& file) { emit chosen(file.path); });
}

void CardPacks::open(const QString& path, const Use& use) {
    const auto tell = [=, this](const QString& title, const io::Problems& problems,
                                const ui::Answer& answer) {
        window_.openSheet(makeProblemsSheet(title, path, problems, {answer}));
    };
    const PackFile opened = storage::openPack(path);
    if (!opened.pack) {
        tell(FilesText::tr("This pack has mistakes"), opened.problems,
             {FilesText::tr("Check it again"), [=, this] { open(path, use); }});
        return;
    }
    loadPictures(window_, folders_, opened.pack, [=, this](const io::SharedPack& pack) {
        const auto goOn = [=, this] { receive({path, pack, {}, opened.bytes}, use); };
        if (pack->warnings.empty()) {
            goOn();
        } else {
            tell(FilesText::tr("This pack works, with warnings"), pack->warnings,
                 {FilesText::tr("Use it"), goOn});
        }
    });
}

void CardPacks::receive(const PackFile& received, const Use& use) {
    if (storage::isInPacksFolder(folders_, received.path)) {
        use(received);
        return;
    }
    guard_.autosaver().flush();
    QByteArray bytes;
    try {
        bytes = storage::asOneFile(received);
    } catch (const io::Error& error) { // once serialised, it is over a size limit
        window_.notify(error.text(), true);
        use(received);
        return;
    }
    const QString twin = storage::findTwin(folders_, *received.pack, bytes);
    const auto keepBoth = [=, this] { saveCopy(received, bytes, received.path, use); };
    const auto replace = [=, this] {
        try {
            storage::moveToTrash(twin);
        } catch (const io::Error& error) {
            window_.notify(error.text(), true);
        }
        saveCopy(received, bytes, twin, use);
    };
    if (twin.isEmpty()) {
        keepBoth();
    } else if (storage::hasBytes(twin, bytes)) {
        use({twin, received.pack, {}, bytes});
    } else {
        window_.openSheet(new ui::MessageSheet{
            FilesText::tr("You already have a pack of this name"),
            ui::builtInPicture("weather/lost_traveller"),
            {words::nameOf(*received.pack),
             FilesText::tr("The new one is different. If you replace yours, it goes to the "
                           "computer's trash.")},
            //: Two card packs
            {{FilesText::tr("Keep both"), keepBoth}, {FilesText::tr("Replace mine"), replace}}});
    }
}

void CardPacks::saveCopy(PackFile received, const QByteArray& bytes, const QString& path,
                         const Use& use) {
    const auto file = storage::ownNewPack(folders_, QFileInfo{path}.completeBaseName());
    storage::Autosaver& autosaver = guard_.autosaver();
    autosaver.save(storage::workOf(file, words::nameOf(*received.pack), [bytes] { return bytes; }));
    autosaver.flush();
    if (file->isWritten()) { // or else it is used from where it is, while the Autosaver tries again
        received.path = file->path();
        received.bytes = bytes;
    }
    use(received);
}

} // namespace nevasca::window

#include "moc_card_packs.cpp"
