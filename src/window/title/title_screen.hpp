#pragma once

#include "storage/challengers.hpp"
#include "ui/form.hpp"
#include "window/menu/menu_options.hpp"
#include "window/settings/preferences.hpp"

namespace nevasca::window {

class TitleScreen : public ui::Layer {
public:
    /// `findUnfinished` gives the summary of the game that Continue would open, or nothing.
    TitleScreen(Preferences& preferences, std::function<QString()> findUnfinished,
                storage::Challenger challenger, RunMenuOption run);

    void setCovered(bool covered) override;

protected:
    void arrange() override;
    void reword() override;

private:
    void buildMenu();

    Preferences& preferences_;
    std::function<QString()> findUnfinished_;
    QString unfinished_;
    storage::Challenger challenger_;
    RunMenuOption run_;
    ui::Backdrop* backdrop_;
    ui::Drawing* logo_;
    ui::Label* tagline_;
    ui::Drawing* signboard_;
    QWidget* menu_ = nullptr;
};

} // namespace nevasca::window
