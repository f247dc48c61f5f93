#include "window/settings/preferences.hpp"

#include "words/languages.hpp"

namespace nevasca::window {
namespace {

/// Problems in the settings are translated as they are read, so a language is chosen first.
storage::SettingsFile openSettings(const storage::Folders& folders, storage::Autosaver& autosaver,
                                   const QString& language) {
    words::useLanguage(language);
    storage::SettingsFile file{folders, autosaver};
    if (language.isEmpty() && !file.get().language.isEmpty()) {
        words::useLanguage(file.get().language);
    }
    return file;
}

} // namespace

Preferences::Preferences(const storage::Folders& folders, storage::Autosaver& autosaver,
                         const QString& language)
    : folders_(folders), file_(openSettings(folders, autosaver, language)) {
    connect(this, &Preferences::changed, this,
            [this] { speaker_.setVolume(get().muted ? 0 : get().volume); });
    emit changed();
}

void Preferences::update(const storage::SettingsChange& change) {
    file_.update(change);
    emit changed();
}

play::GameController::Pace Preferences::pace() const {
    switch (const bool byThemselves = get().diceRollThemselves; get().speed) {
    case storage::Speed::Slow: return {1.7, byThemselves};
    case storage::Speed::Normal: return {1, byThemselves};
    case storage::Speed::Fast: return {0.5, byThemselves};
    case storage::Speed::Instant: return {0, byThemselves};
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::window

#include "moc_preferences.cpp"
