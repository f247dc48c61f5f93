#pragma once

#include "app/table/card_piece.hpp"
#include "app/widgets/panel.hpp"

#include <map>

namespace nevasca::app {

/// The face-up hand. While it is hidden it has no widgets, so nothing is left to read or to find.
class Hand : public Panel {
public:
    explicit Hand(std::function<void(rules::CardId)> pick);

    void display(const Scene& scene);
    /// Null if it is not on show.
    CardPiece* pieceOf(rules::CardId card) const;
    /// The first that can be used; failing that the first; null if there is none.
    CardPiece* first() const;

protected:
    void arrange() override;

private:
    std::function<void(rules::CardId)> pick_;
    std::map<rules::CardId, CardPiece*> cards_;
};

} // namespace nevasca::app
