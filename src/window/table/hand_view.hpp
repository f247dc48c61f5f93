#pragma once

#include "window/cards/item_view.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

class HandCardView;

/// A face-up hand, with the uses of the picked card right beside it, and above it those that can
/// rescue a roll. A hidden hand has no widgets.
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
    void arrangeUses(const QRectF& card);

    Binder& binder_;
    Dragging dragging_;
    ui::Panel* rescueRow_ = add<Panel>();
    std::vector<ui::Button*> rescues_;
    std::vector<HandCardView*> cards_;
    std::optional<std::size_t> picked_;
    std::vector<ui::Button*> uses_;
};

} // namespace nevasca::window
