#pragma once

#include "storage/packs.hpp"
#include "ui/window.hpp"

namespace nevasca::window {

/// Lets the players choose a card pack, and shows what is wrong with one.
class CardPacks : public QObject {
    Q_OBJECT

public:
    CardPacks(ui::Window& window, storage::Folders folders)
        : window_(window), folders_(std::move(folders)) {}

    /// Whether the file is to be opened as a pack, and not as a saved game.
    static bool looksLikePack(const QString& path);
    /// For a file dialog.
    static QString filter();
    void browse(const QString& current);
    void open(const QString& path);

signals:
    void chosen(const QString& path);
    /// The list was closed with no choice.
    void dismissed();

private:
    void offer(const storage::PackFile& opened);

    ui::Window& window_;
    storage::Folders folders_;
};

} // namespace nevasca::window
