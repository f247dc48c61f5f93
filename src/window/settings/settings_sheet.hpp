#pragma once

#include "ui/form.hpp"
#include "window/settings/preferences.hpp"

namespace nevasca::window {

/// One option for each language, with the one in use chosen.
ui::Question languageQuestion();
/// An index past the last language follows the system.
void chooseLanguage(Preferences& preferences, int index);

class SettingsSheet : public ui::Form {
public:
    explicit SettingsSheet(Preferences& preferences);
    void leave() override { storeVolume(); }

protected:
    QString buildForm() override;

private:
    void storeVolume() { preferences_.set(&storage::Settings::volume, volume_); }

    Preferences& preferences_;
    int volume_;
    QTimer volumeRest_;
};

} // namespace nevasca::window
