#include "app/play/household.hpp"

#include "app/words/languages.hpp"
#include "io/tr.hpp"

namespace nevasca::app {

Household::Household(storage::Folders folders) : folders_(std::move(folders)), file_(folders_) {
    applyVolume();
}

void Household::update(const std::function<void(storage::Settings&)>& change) {
    try {
        file_.update(change);
    } catch (const io::Error& error) {
        if (error.code() != "newer_version") { // that was said when the file was read
            emit failed(Tr::tr("The settings could not be saved. %1").arg(error.text()));
        }
    }
    applyVolume();
    emit changed();
}

double Household::pace() const {
    switch (settings().speed) {
    case storage::Speed::Slow: return 1.7;
    case storage::Speed::Normal: return 1;
    case storage::Speed::Fast: return 0.5;
    case storage::Speed::Instant: return 0;
    }
    Q_UNREACHABLE();
}

void Household::applyVolume() { speaker_.setVolume(settings().muted ? 0 : settings().volume); }

std::unique_ptr<Household> openHousehold(storage::Folders folders, const QString& language) {
    useLanguage(language); // what is wrong with the settings is worded as they are read
    auto household = std::make_unique<Household>(std::move(folders));
    if (const QString& saved = household->settings().language;
        language.isEmpty() && !saved.isEmpty()) {
        useLanguage(saved);
    }
    return household;
}

} // namespace nevasca::app
