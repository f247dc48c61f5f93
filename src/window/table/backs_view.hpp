#pragma once

#include "window/table/binder.hpp"

namespace nevasca::window {

class BackView;

/// The cards that are played face down, in a row: those that were set aside, then the Food.
class BacksView : public ui::Panel {
public:
    explicit BacksView(Binder& binder) : binder_(binder) {}

    void display(const std::vector<play::Offer>& backs);

protected:
    void arrange() override;

private:
    Binder& binder_;
    std::vector<BackView*> backs_;
};

} // namespace nevasca::window
