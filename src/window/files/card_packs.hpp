#pragma once

#include "storage/packs.hpp"
#include "ui/sheet.hpp"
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
    /// Its name in a list of `all`, with its file's where another pack has that name too.
    static QString nameAmong(const std::vector<storage::PackFile>& all,
                             const storage::PackFile& file);
    /// The button under a list of packs that asks for a file, starting in `folder`.
    static ui::Answer fileChooser(QWidget& window, const QString& folder,
                                  const std::function<void(const QString&)>& use);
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
