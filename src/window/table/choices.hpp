#pragma once

#include "ui/label.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

/// The choices that need no secret, right above the hand. With none, it says what is awaited.
class Choices : public ui::Panel {
public:
    explicit Choices(Binder& binder);
    void display(const play::Scene& scene);

private:
    Binder& binder_;
    ui::Drawing* ground_;
    ui::Label* prompt_;
    std::vector<ui::Button*> buttons_;
};

} // namespace nevasca::window
