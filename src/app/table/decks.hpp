#pragma once

#include "app/table/card_piece.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

class DeckPiece;

/// The three decks, each beside its discards.
class Decks : public Panel {
public:
    static constexpr QSizeF extent{480, 144};

    explicit Decks(const std::function<void(rules::Deck)>& lookThrough);

    void display(const Scene& scene);
    QWidget* deck(int index) const;
    QWidget* discards(int index) const;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    std::vector<DeckPiece*> decks_;
    std::vector<CardPiece*> discards_;
};

} // namespace nevasca::app
