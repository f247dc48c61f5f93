#pragma once

#include "app/table/cabin_view.hpp"
#include "app/table/decks.hpp"
#include "app/table/stage.hpp"
#include "app/table/top_bar.hpp"

namespace nevasca::app {

/// The public table: all that everyone may see.
class Board : public Panel {
public:
    /// `browse` is called when someone asks to see an open hand.
    Board(int players, const std::function<void(rules::Seat)>& browse);

    void display(const Scene& scene);

    TopBar& bar() const { return *bar_; }
    Stage& stage() const { return *stage_; }
    /// In the window's design units. A hand is where its backs are counted.
    QRectF boundsOfSpot(Spot spot) const;
    QRectF boundsOfCabin(rules::Seat seat) const { return boundsOf(cabins_[seat]); }
    /// The place of a cabin, clockwise from the top left. Two players use the lower ones.
    QRectF corner(int index) const;

    /// Opens the log as far as it is displayed.
    void openLog();

protected:
    void arrange() override;

private:
    double top() const;
    void openDiscards(rules::Deck deck);

    Decks* decks_;
    Stage* stage_;
    std::vector<CabinView*> cabins_;
    TopBar* bar_ = nullptr;
    Scene scene_;
};

} // namespace nevasca::app
