#pragma once

#include "ui/form.hpp"
#include "window/menu/actions.hpp"
#include "window/settings/preferences.hpp"

namespace nevasca::window {

class TitleScreen : public ui::Layer {
public:
    TitleScreen(Preferences& preferences, std::optional<io::Match> unfinished, RunAction run);

protected:
    void arrange() override;
    void reword() override;

private:
    void buildMenu();

    Preferences& preferences_;
    std::optional<io::Match> unfinished_;
    RunAction run_;
    ui::Backdrop* backdrop_;
    ui::Drawing* logo_;
    ui::Label* tagline_;
    ui::Drawing* signboard_;
    QWidget* menu_ = nullptr;
};

} // namespace nevasca::window
