#pragma once

#include "storage/folders.hpp"
#include "ui/window.hpp"
#include "window/workshop/pack_editor.hpp"

namespace nevasca::window {

/// A picture as it was dropped, pasted or picked: a path, the bytes of a file, or pixels.
using OfferedPicture = std::variant<QString, QByteArray, QImage>;

/// Holds the pack that is being changed, and leads from one of the workshop's sheets to the next.
class Workshop : public QObject {
    Q_OBJECT

public:
    Workshop(ui::Window& window, storage::Folders folders)
        : window_(window), folders_(std::move(folders)) {}

    /// Asks which pack to go on with, or to start from.
    void browse();

    // These are for the sheets, while a pack is open.
    PackEditor& editor() { return *editor_; }
    void showPack();
    void showEntry(std::size_t entry, const std::optional<OfferedPicture>& picture = {});
    /// Adds it and shows it, or says why not.
    void add(const DraftEntry& entry, const std::optional<OfferedPicture>& picture = {});
    void showTrial();
    void askToSend();
    void play();

signals:
    void played(const QString& path, const nevasca::io::SharedPack& pack);

private:
    void open(const QString& path, bool asCopy);
    void askToDelete(const QString& path, const QString& name);
    void send(const QString& path);

    ui::Window& window_;
    storage::Folders folders_;
    std::unique_ptr<PackEditor> editor_;
};

} // namespace nevasca::window
