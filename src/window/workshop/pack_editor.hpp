#pragma once

#include "storage/packs.hpp"
#include "window/workshop/draft.hpp"

namespace nevasca::window {

/// A pack that is being changed. It can always be played, and each change goes to its file.
class PackEditor {
public:
    /// The entry that a change is made to; none for the pack as a whole.
    using Focus = std::optional<std::size_t>;

    /// Nothing is written until the first change, or save(). Throws an Error if it is no pack.
    PackEditor(const Draft& draft, std::shared_ptr<storage::OwnedFile> file,
               storage::Autosaver& autosaver);

    const Draft& draft() const { return steps_[current_].draft; }
    const io::SharedPack& pack() const { return steps_[current_].pack; }
    const storage::OwnedFile& file() const { return *file_; }

    /// Makes the change, or says why not. Changes in a row to the same `field` are undone as one.
    std::optional<QString> change(Focus focus, const std::function<void(Draft&)>& edit,
                                  const QString& field = {});

    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < steps_.size(); }
    /// Both return the entry that was affected.
    Focus undo();
    Focus redo();

    void save();
    bool isSaved() const { return autosaver_.isSaved(storage::keyOf(*file_)); }

private:
    struct Step {
        Draft draft;
        io::SharedPack pack;
        Focus focus{};
    };

    std::shared_ptr<storage::OwnedFile> file_;
    storage::Autosaver& autosaver_;
    std::vector<Step> steps_;
    std::size_t current_ = 0;
    QString lastField_;
};

} // namespace nevasca::window
