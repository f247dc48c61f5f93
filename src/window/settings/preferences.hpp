#pragma once

#include "play/game_controller.hpp"
#include "sound/speaker.hpp"
#include "storage/settings.hpp"

namespace nevasca::window {

/// The settings, saved on disk and put into effect.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// A `language` overrides the saved one, for this run.
    Preferences(const storage::Folders& folders, storage::Autosaver& autosaver,
                const QString& language = {});

    const storage::Folders& folders() const { return folders_; }
    const storage::Settings& get() const { return file_.get(); }
    const io::Problems& openingProblems() const { return file_.problems(); }
    play::GameController::Pace pace() const;
    sound::Speaker& speaker() { return speaker_; }

    void update(const storage::SettingsChange& change);
    template <class Value>
    void set(Value storage::Settings::* field, const std::type_identity_t<Value>& value) {
        if (get().*field != value) {
            update([=](storage::Settings& settings) { settings.*field = value; });
        }
    }

signals:
    void changed();

private:
    storage::Folders folders_;
    storage::SettingsFile file_;
    sound::Speaker speaker_;
};

} // namespace nevasca::window
