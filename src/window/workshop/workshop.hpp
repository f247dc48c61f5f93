#pragma once

#include "window/files/card_packs.hpp"
#include "window/workshop/pack_editor.hpp"
#include "window/workshop/photos.hpp"

#include <nevasca/bots/balance.hpp>
#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// Holds the pack that is being changed, and leads from one of the workshop's sheets to the next.
class Workshop : public QObject {
    Q_OBJECT

public:
    Workshop(ui::Window& window, storage::Folders folders, SaveGuard& guard)
        : window_(window), folders_(std::move(folders)), guard_(guard),
          packs_(window, folders_, guard) {}

    /// Asks which pack to go on with, or to start from.
    void browse();

    // These are for the sheets, while a pack is open.
    PackEditor& editor() { return *editor_; }
    storage::Autosaver& autosaver() const { return guard_.autosaver(); }
    const storage::Folders& folders() const { return folders_; }
    /// For the background work of the one card sheet that is open.
    bots::Referee& referee() { return referee_; }
    void showPack();
    void showEntry(std::size_t entry);
    /// Adds it and shows it, or says why not.
    void add(const DraftEntry& entry);
    void showTrial();
    void askToSend();
    /// These ask first if the pack is not saved.
    void tryCard(rules::CardId card);
    void play();
    void close(const ui::Layer* packSheet);

signals:
    void played(const QString& path, const nevasca::io::SharedPack& pack);
    void tried(const nevasca::io::Match& match);

private:
    void completeEntry(ListEntry& entry, const storage::PackFile& file);
    void goOnWith(const QString& path);
    void edit(const storage::PackFile& opened);
    void editCopy(const storage::PackFile& original);
    void begin(const Draft& draft, const std::shared_ptr<storage::OwnedFile>& file);
    void askToDelete(const QString& path, const QString& name);
    void send(const QString& path);

    ui::Window& window_;
    storage::Folders folders_;
    SaveGuard& guard_;
    CardPacks packs_;
    QPointer<ListSheet> list_;
    std::unique_ptr<PackEditor> editor_;
    bots::Referee referee_{io::basePack()->rules, {}};
};

} // namespace nevasca::window
