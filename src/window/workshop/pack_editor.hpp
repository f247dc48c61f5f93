#pragma once

#include "window/workshop/draft.hpp"

#include <QObject>
#include <QThreadPool>

namespace nevasca::window {

/// A pack that is being changed. It can always be played, and each change goes to its file.
class PackEditor : public QObject {
    Q_OBJECT

public:
    /// The entry that a change is made to; none for the pack as a whole.
    using Focus = std::optional<std::size_t>;

    /// Nothing is written until the first change, or flush(). Throws an Error if it is no pack.
    PackEditor(const Draft& draft, QString path);

    const Draft& draft() const { return steps_[current_].draft; }
    const io::SharedPack& pack() const { return steps_[current_].pack; }
    const QString& path() const { return path_; }

    /// Makes the change, or says why not. Changes in a row to the same `field` are undone as one.
    std::optional<QString> change(Focus focus, const std::function<void(Draft&)>& edit,
                                  const QString& field = {});

    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < steps_.size(); }
    /// Both return where the change shows.
    Focus undo();
    Focus redo();

    /// Writes the pack and waits for the disk.
    void flush();
    void awaitDisk() { writer_.waitForDone(); }

signals:
    void failed(const QString& why);

private:
    struct Step {
        Draft draft;
        io::SharedPack pack;
        Focus focus{};
    };

    void save();

    QString path_;
    std::vector<Step> steps_;
    std::size_t current_ = 0;
    QString lastField_;
    QThreadPool writer_; // last, so that it finishes while the rest is whole
};

} // namespace nevasca::window
