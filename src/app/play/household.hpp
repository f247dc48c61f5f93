#pragma once

#include "app/sound/speaker.hpp"
#include "storage/settings.hpp"

#include <memory>

namespace nevasca::app {

/// What every screen shares: the folders, the settings and the loudspeaker.
class Household : public QObject {
    Q_OBJECT

public:
    explicit Household(storage::Folders folders);

    const storage::Folders& folders() const { return folders_; }
    const storage::Settings& settings() const { return file_.get(); }
    const io::Problems& openingProblems() const { return file_.problems(); }
    Speaker& speaker() { return speaker_; }

    /// `change` is called more than once: it should set values, not toggle them.
    void update(const std::function<void(storage::Settings&)>& change);

    /// What the length of every pause is multiplied by.
    double pace() const;
    /// The same for things that move; 0 when nothing should.
    double motion() const { return settings().reducedMotion ? 0 : pace(); }

signals:
    void changed();
    void failed(const QString& why);

private:
    void applyVolume();

    storage::Folders folders_;
    storage::SettingsFile file_;
    Speaker speaker_;
};

/// Also takes up `language` or, if that is empty, the one in the settings.
std::unique_ptr<Household> openHousehold(storage::Folders folders, const QString& language);

} // namespace nevasca::app
