#pragma once

#include "app/table/director.hpp"
#include "app/widgets/host.hpp"

namespace nevasca::app {

/// What playing and replaying share: the landscape, the board, and the air above them.
class TableScreen : public Layer {
public:
    TableScreen(Household& household, int players, const std::function<void(rules::Seat)>& browse);

    bool finishMotion() override { return director_.finish(); }
    void leave() override;

protected:
    /// Brings every widget up to date.
    virtual void refresh() = 0;

    /// Puts `strip` under the board. Call it once, from the constructor.
    void setStrip(Panel* strip);

    Household& household() const { return household_; }
    Board& board() const { return *board_; }
    Director& director() { return director_; }
    bool isMoving() const { return director_.beat() != nullptr; }

    void arrange() override;
    void reword() override { refresh(); }

private:
    Household& household_;
    QWidget* backdrop_;
    Board* board_;
    Sky* sky_;
    Panel* strip_ = nullptr;
    Director director_;
};

} // namespace nevasca::app
