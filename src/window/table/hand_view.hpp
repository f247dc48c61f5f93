#pragma once

#include "window/cards/item_view.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

class HandCardView;

/// A face-up hand. A hidden hand has no widgets.
class HandView : public ui::Panel {
public:
    /// A card is being dragged to this point of the window, or has been let go there.
    using Dragging = std::function<void(rules::CardId card, QPoint point, bool dropped)>;

    HandView(Binder& binder, Dragging dragging) : binder_(binder), dragging_(std::move(dragging)) {}

    void display(const play::Scene& scene);
    /// Whether a card was being dragged. Letting go of it then does nothing.
    bool cancelDrag();

protected:
    void arrange() override;

private:
    Binder& binder_;
    Dragging dragging_;
    std::vector<HandCardView*> cards_;
};

} // namespace nevasca::window
