#pragma once

#include "app/play/household.hpp"
#include "app/sheets/form.hpp"

namespace nevasca::app {

class Slider;

class LanguageChoice : public Choice {
public:
    LanguageChoice(Household& household, bool offersSystem);

protected:
    void reword() override;

private:
    void choose(int index);

    Household& household_;
    bool offersSystem_;
};

class SettingsSheet : public Form {
public:
    explicit SettingsSheet(Household& household);

    void leave() override { storeVolume(); }

protected:
    void reword() override;

private:
    void storeVolume();

    Household& household_;
    Label* language_;
    Label* volumeLabel_;
    Slider* volume_ = nullptr;
    QTimer volumeRest_;
};

} // namespace nevasca::app
