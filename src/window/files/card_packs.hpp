#pragma once

#include "storage/packs.hpp"
#include "window/files/list_sheet.hpp"
#include "window/files/save_guard.hpp"

namespace nevasca::window {

/// Lets the players choose a card pack, shows what is wrong with one, and stores those that come
/// from outside the packs folder.
class CardPacks : public QObject {
    Q_OBJECT

public:
    /// Takes the pack with its pictures loaded, and the path of its stored copy if it has one.
    using Use = std::function<void(const storage::PackFile&)>;

    CardPacks(ui::Window& window, storage::Folders folders, SaveGuard& guard)
        : window_(window), folders_(std::move(folders)), guard_(guard) {}

    /// A row for each pack, with its name and size, that `completeEntry` completes.
    static std::vector<ListEntry>
    entriesFor(const QStringList& paths,
               const std::function<void(ListEntry&, const storage::PackFile&)>& completeEntry);
    /// The button under a list of packs that asks for a file.
    ui::Answer fileChooser(const Use& use);

    /// These two end in chosen(), unless the player goes back.
    void browse(const QString& current);
    void choose(const QString& path);
    /// Reads a pack, reports its mistakes and warnings, and stores a copy if it is from outside.
    void open(const QString& path, const Use& use);

signals:
    void chosen(const QString& path);

private:
    void receive(const storage::PackFile& received, const Use& use);
    /// Writes `bytes` as a new file, named like `path`.
    void saveCopy(storage::PackFile received, const QByteArray& bytes, const QString& path,
                  const Use& use);

    ui::Window& window_;
    storage::Folders folders_;
    SaveGuard& guard_;
};

} // namespace nevasca::window
