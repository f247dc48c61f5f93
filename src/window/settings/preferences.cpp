#include "window/settings/preferences.hpp"

#include "words/contexts.hpp"
#include "words/languages.hpp"

namespace nevasca::window {
namespace {

/// What is wrong with the settings is worded as they are read, so a language must come first.
storage::SettingsFile openSettings(const storage::Folders& folders, const QString& language) {
    words::useLanguage(language);
    storage::SettingsFile file{folders};
    if (language.isEmpty() && !file.get().language.isEmpty()) {
        words::useLanguage(file.get().language);
    }
    return file;
}

} // namespace

Preferences::Preferences(const storage::Folders& folders, const QString& language)
    : folders_(folders), file_(openSettings(folders, language)) {
    connect(this, &Preferences::changed, this,
            [this] { speaker_.setVolume(get().muted ? 0 : get().volume); });
    emit changed();
}

void Preferences::update(const std::function<void(storage::Settings&)>& change) {
    try {
        file_.update(change);
    } catch (const io::Error& error) {
        if (error.code() != "newer_version") { // that was said when the file was read
            emit failed(FilesText::tr("The settings could not be saved. %1").arg(error.text()));
        }
    }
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
