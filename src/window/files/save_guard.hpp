#pragma once

#include "storage/autosaver.hpp"
#include "ui/sheet.hpp"

namespace nevasca::window {

/// Shows what the Autosaver has failed to write, and asks before unsaved work is abandoned.
class SaveGuard : public QObject {
public:
    SaveGuard(ui::Window& window, storage::Autosaver& autosaver);

    storage::Autosaver& autosaver() const { return autosaver_; }
    /// Tells of problems with files, each only once.
    void report(const io::Problems& problems);

    /// Calls `leave` at once if the work of that key is saved, and otherwise asks first. Work that
    /// is left behind is still tried again until the program ends.
    void beforeLeaving(const QString& key, const std::function<void()>& leave);
    /// The same for all work, but that of the `ignored` keys.
    void beforeQuitting(const std::function<void()>& quit, const QStringList& ignored = {});

private:
    void showFailures();
    /// `saved` is called if the work gets onto a disk, and `ignored` if the player lets it go.
    void ask(const storage::Autosaver::Failure& failure, const ui::Answer& ignored,
             const std::function<void()>& saved);

    ui::Window& window_;
    storage::Autosaver& autosaver_;
    QStringList reported_;
};

} // namespace nevasca::window
