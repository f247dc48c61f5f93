#pragma once

#include "play/game_controller.hpp"
#include "sound/speaker.hpp"
#include "storage/settings.hpp"

namespace nevasca::window {

/// The settings, kept on disk and put into effect.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// A `language` overrides the saved one, for this run.
    explicit Preferences(const storage::Folders& folders, const QString& language = {});

    const storage::Folders& folders() const { return folders_; }
    const storage::Settings& get() const { return file_.get(); }
    const io::Problems& openingProblems() const { return file_.problems(); }
    play::GameController::Pace pace() const;
    sound::Speaker& speaker() { return speaker_; }

    /// If the disk refuses, the change holds in this window and failed() says why.
    void update(const std::function<void(storage::Settings&)>& change);
    template <class Value>
    void set(Value storage::Settings::* field, const std::type_identity_t<Value>& value) {
        if (get().*field != value) {
            update([&](storage::Settings& settings) { settings.*field = value; });
        }
    }

signals:
    void changed();
    void failed(const QString& why);

private:
    storage::Folders folders_;
    storage::SettingsFile file_;
    sound::Speaker speaker_;
};

} // namespace nevasca::window
