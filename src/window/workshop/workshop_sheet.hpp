#pragma once

#include "ui/form.hpp"
#include "ui/inputs.hpp"
#include "window/workshop/workshop.hpp"

namespace nevasca::window {

/// What the sheets that change a pack share: undo, a name, and taking a picture.
class WorkshopSheet : public ui::Form {
public:
    explicit WorkshopSheet(Workshop& workshop);

    /// Whether the key is one for undo, redo or paste, which it then does.
    bool shortcutPressed(QKeyCombination key, ui::Press press) override;
    virtual void takePicture(const OfferedPicture& picture) = 0;

protected:
    Workshop& workshop() const { return workshop_; }
    PackEditor& editor() const { return workshop_.editor(); }

    void addUndoAndRedo();
    /// `rename` is given each text as it is typed.
    ui::TextField* makeNameField(const QString& topic, const io::Names& names,
                                 const std::function<void(const io::Names&)>& rename);
    /// A line for a mistake or a warning, which is hidden while `text` gives none.
    ui::Label* makeRemark(const std::function<QString()>& text);
    /// What the reader of packs warns of at those places, such as `cards[fox]`.
    QString warningsAt(const QStringList& places) const;
    /// Takes the clipboard's picture, and says whether there was one.
    bool pastePicture();

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Several make a card each, on any sheet.
    void takePictures(const QMimeData& offered);
    void step(bool forwards);

    Workshop& workshop_;
};

} // namespace nevasca::window
