#pragma once

#include "ui/sheet.hpp"
#include "window/menu/menu_options.hpp"
#include "words/contexts.hpp"

#include <QGridLayout>

namespace nevasca::window {

class MenuSheet : public ui::Sheet {
public:
    MenuSheet(bool inLesson, bool inTryOut, RunMenuOption run)
        : Sheet({620, 0}), inLesson_(inLesson), inTryOut_(inTryOut), run_(std::move(run)) {}

protected:
    QString build() override {
        if (inTryOut_) {
            ui::Button* back = buttonFor(MenuOption::EndTryOut, run_);
            back->setRole(ui::Button::Primary);
            body().addWidget(back);
        }
        auto* grid = nest<QGridLayout>(body());
        for (const MenuEntry& entry : allMenuOptions()) {
            if (entry.menus == Menus::GameAndLesson || (entry.menus == Menus::Game && !inLesson_)) {
                grid->addWidget(buttonFor(entry.option, run_), grid->count() / 2,
                                grid->count() % 2);
            }
        }
        return entryOf(MenuOption::Menu).label;
    }

private:
    bool inLesson_;
    bool inTryOut_;
    RunMenuOption run_;
};

} // namespace nevasca::window
