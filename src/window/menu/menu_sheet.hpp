#pragma once

#include "ui/sheet.hpp"
#include "window/menu/actions.hpp"
#include "words/contexts.hpp"

#include <QGridLayout>

namespace nevasca::window {

class MenuSheet : public ui::Sheet {
public:
    MenuSheet(bool inLesson, bool inTryOut, RunAction run)
        : Sheet({620, 0}), inLesson_(inLesson), inTryOut_(inTryOut), run_(std::move(run)) {}

protected:
    QString build() override {
        if (inTryOut_) {
            ui::Button* back = buttonFor(Action::EndTryOut, run_);
            back->setRole(ui::Button::Primary);
            body().addWidget(back);
        }
        auto* grid = nest<QGridLayout>(body());
        for (const ActionEntry& entry : allActions()) {
            if (entry.menus == Menus::GameAndLesson || (entry.menus == Menus::Game && !inLesson_)) {
                grid->addWidget(buttonFor(entry.action, run_), grid->count() / 2,
                                grid->count() % 2);
            }
        }
        return entryOf(Action::Menu).label;
    }

private:
    bool inLesson_;
    bool inTryOut_;
    RunAction run_;
};

} // namespace nevasca::window
