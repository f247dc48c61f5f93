#pragma once

#include "window/cards/item_view.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

class House;
class Portrait;

/// A player's cabin. Given more than its least size, it grows taller and its cards grow with it.
/// A click on it only looks: a raid has a button of its own, on the roof.
class CabinView : public ui::Panel {
public:
    static constexpr QSizeF leastSize{380, 238};

    explicit CabinView(Binder& binder);
    void display(const play::Scene& scene, const play::CabinScene& cabin);

    /// Where something flies to or from.
    QWidget* widgetAt(const play::Spot& spot) const;

protected:
    void arrange() override;

private:
    Binder& binder_;
    House* house_;
    Portrait* portrait_;
    ItemGrid* pantry_;
    ItemGrid* shelf_;
    std::vector<ItemView*> ledger_;
    ui::Button* raid_;
};

} // namespace nevasca::window
