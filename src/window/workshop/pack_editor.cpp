#include "window/workshop/pack_editor.hpp"

namespace nevasca::window {

PackEditor::PackEditor(const Draft& draft, std::shared_ptr<storage::OwnedFile> file,
                       storage::Autosaver& autosaver)
    : file_(std::move(file)), autosaver_(autosaver), steps_{{draft, draft.toPack()}} {}

std::optional<QString> PackEditor::change(Focus focus, const std::function<void(Draft&)>& edit,
                                          const QString& field) {
    constexpr std::size_t mostSteps = 500;
    Step next{draft(), nullptr, focus};
    edit(next.draft);
    if (next.draft == draft()) {
        return std::nullopt;
    }
    try {
        next.pack = next.draft.toPack();
    } catch (const io::Error& error) {
        return error.problems().front().cause;
    }
    const bool goesOn = field == lastField_ && !field.isEmpty() && steps_[current_].focus == focus;
    lastField_ = field;
    steps_.resize(goesOn ? current_ : current_ + 1);
    if (steps_.size() == mostSteps) {
        steps_.erase(steps_.begin());
    }
    current_ = steps_.size();
    steps_.push_back(std::move(next));
    save();
    return std::nullopt;
}

PackEditor::Focus PackEditor::undo() {
    lastField_.clear();
    const Focus focus = steps_[current_].focus;
    --current_;
    save();
    return focus;
}

PackEditor::Focus PackEditor::redo() {
    lastField_.clear();
    const Focus focus = steps_[++current_].focus;
    save();
    return focus;
}

void PackEditor::save() {
    autosaver_.save(storage::workOf(file_, words::nameOf(*pack()),
                                    [newest = pack()] { return io::writePack(*newest); }));
}

} // namespace nevasca::window
