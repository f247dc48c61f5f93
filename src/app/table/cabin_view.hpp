#pragma once

#include "app/play/choreography.hpp"
#include "app/table/card_piece.hpp"
#include "app/table/house.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

/// One player's house with all that is in it.
class CabinView : public Panel {
public:
    /// `browse` is called for a click on the backs of an open hand.
    CabinView(rules::Seat seat, std::function<void(rules::Seat)> browse);

    void display(const Scene& scene);
    /// In the window's design units.
    QRectF boundsOfArea(Spot::Area area) const;

private:
    void displayPantry(const Scene& scene);
    void displayShelf(const Scene& scene);
    void displayLedger(const Scene& scene);

    rules::Seat seat_;
    std::function<void(rules::Seat)> browse_;
    House* house_;
    std::vector<CardPiece*> food_;
    std::vector<Gauge*> plates_;
    std::vector<CardPiece*> shelf_;
    std::vector<Gauge*> slots_;
    std::vector<Gauge*> figures_;
    std::vector<Gauge*> backs_;
    QWidget* hearth_ = nullptr;
};

} // namespace nevasca::app
