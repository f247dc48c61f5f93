#pragma once

#include "ui/label.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

/// The choices that need no secret, right above the hand, in one row or during a roll in two. A row
/// with none says what is awaited.
class Choices : public ui::Panel {
public:
    static constexpr double rowHeight = 61;

    explicit Choices(Binder& binder);

    void display(const play::Scene& scene);
    bool showsPrompt() const { return !ground_->isHidden(); }

private:
    Binder& binder_;
    ui::Drawing* ground_;
    ui::Label* prompt_;
    std::vector<ui::Button*> buttons_;
};

} // namespace nevasca::window
