#include "window/files/card_packs.hpp"

#include "io/file_type.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/gathering.hpp"
#include "words/card_text.hpp"
#include "words/contexts.hpp"

#include <QFileDialog>

namespace nevasca::window {

bool CardPacks::looksLikePack(const QString& path) {
    return (path.endsWith(".json", Qt::CaseInsensitive) ||
            path.endsWith(io::packFileEnding, Qt::CaseInsensitive)) &&
           !io::isSavedGame(path);
}

QString CardPacks::nameAmong(const std::vector<storage::PackFile>& all,
                             const storage::PackFile& file) {
    const auto nameOf = [](const storage::PackFile& each) {
        return each.pack ? words::nameOf(*each.pack) : QFileInfo{each.path}.fileName();
    };
    const bool needsFile = std::ranges::count(all, nameOf(file), nameOf) > 1 &&
                           !file.path.isEmpty() && !file.path.startsWith(u':');
    return needsFile ? nameOf(file) + " (" + QFileInfo{file.path}.fileName() + ")" : nameOf(file);
}

ui::Answer CardPacks::fileChooser(QWidget& window, const QString& folder,
                                  const std::function<void(const QString&)>& use) {
    const QString filter = FilesText::tr("Card packs") + " (*.json *" + io::packFileEnding + ")";
    return {FilesText::tr("Open a pack file…"),
            [=, &window] { makeFileDialog(window, folder, filter, use)->open(); }};
}

void CardPacks::browse(const QString& current) {
    std::vector<storage::PackFile> packs = storage::findPacks(folders_);
    if (std::ranges::count(packs, current, &storage::PackFile::path) == 0) {
        packs.push_back(storage::openPack(current));
    }
    std::vector<ListEntry> entries;
    entries.reserve(packs.size());
    for (const storage::PackFile& each : packs) {
        entries.push_back({nameAmong(packs, each),
                           each.pack ? words::sizeOf(*each.pack->rules)
                                     : FilesText::tr("%n mistake(s): click to see", nullptr,
                                                     static_cast<int>(each.problems.size())),
                           [this, path = each.path] { open(path); },
                           {},
                           each.path == current});
    }
    const QString folder = folders_.packs();
    QDir{}.mkpath(folder); // so that the folder named below is there to be found
    ui::Sheet* list =
        makeListSheet(FilesText::tr("Card packs"), entries,
                      FilesText::tr("Your own packs appear here when you put them in %1")
                          .arg(QDir::toNativeSeparators(folder)),
                      fileChooser(window_, folder, [this](const QString& path) { open(path); }));
    list->onDismissed = [this] { emit dismissed(); };
    window_.openSheet(list);
}

void CardPacks::open(const QString& path) {
    const storage::PackFile opened = storage::openPack(path);
    if (!opened.pack) {
        offer(opened);
        return;
    }
    gatherPictures(window_, folders_, opened.pack, [this, path](const io::SharedPack& pack) {
        offer({storage::keepPack(folders_, path), pack, {}});
    });
}

void CardPacks::offer(const storage::PackFile& opened) {
    const QString path = opened.path;
    const ui::Answer others{FilesText::tr("Choose another pack"), [this] { browse({}); }};
    if (opened.pack && opened.pack->warnings.empty()) {
        emit chosen(path);
        return;
    }
    const ui::Answer use{FilesText::tr("Use it"), [this, path] { emit chosen(path); }};
    const ui::Answer again{FilesText::tr("Check it again"), [this, path] { open(path); }};
    const QString title = opened.pack ? FilesText::tr("This pack works, with warnings")
                                      : FilesText::tr("This pack has mistakes");
    ui::Sheet* sheet =
        makeProblemsSheet(title, path, opened.pack ? opened.pack->warnings : opened.problems,
                          {opened.pack ? use : again, others});
    sheet->onDismissed = [this] { emit dismissed(); };
    window_.openSheet(sheet);
}

} // namespace nevasca::window
