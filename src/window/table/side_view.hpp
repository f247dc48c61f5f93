#pragma once

#include "ui/label.hpp"
#include "window/cards/item_view.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

class DieView;

/// Which side of the window that seat's cabin is on.
inline bool isOnRight(rules::Seat seat, int players) {
    return seat >= 1 && seat <= (players + 1) / 2;
}

/// One player's part of the stage: their cabin, their dice, what is added, and the total.
class SideView : public ui::Panel {
public:
    SideView();

    void display(const play::Scene& scene, std::size_t index, bool facesLeft, Binder& binder);
    /// In a test, where the stage may put the card.
    QRectF freeCorner() const;
    /// Turns the dice that are rolling. What they show on the way depends on nothing else.
    void tumble(double progress);

    rules::Seat seat() const { return side_.seat; }
    QWidget* die(int index) const;
    QWidget* bonus(const std::optional<words::Subject>& source) const;

protected:
    void arrange() override;

private:
    bool isTall() const {
        return room().height() >= (kind_ == play::Stage::Kind::Test ? 250 : 300);
    }
    void paintCabin(QPainter& painter, const QRectF& box) const;

    play::Stage::Kind kind_{};
    play::Stage::Side side_;
    std::optional<play::NeighbourScene> neighbour_;
    bool facesLeft_ = false;
    ui::Drawing* cabin_;
    std::vector<DieView*> dice_;
    ui::Label* total_;
    ItemGrid* bonuses_;
};

} // namespace nevasca::window
