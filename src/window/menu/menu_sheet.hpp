#pragma once

#include "ui/sheet.hpp"
#include "window/menu/actions.hpp"
#include "words/contexts.hpp"

#include <QGridLayout>

namespace nevasca::window {

class MenuSheet : public ui::Sheet {
public:
    MenuSheet(bool inLesson, RunAction run)
        : Sheet({620, 0}), inLesson_(inLesson), run_(std::move(run)) {}

protected:
    QString build() override {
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
    RunAction run_;
};

} // namespace nevasca::window
