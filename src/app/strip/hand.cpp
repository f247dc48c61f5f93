#include "app/strip/hand.hpp"

#include "app/look/shapes.hpp"
#include "app/strip/uses.hpp"

namespace nevasca::app {

using namespace rules;

Hand::Hand(std::function<void(CardId)> pick) : pick_(std::move(pick)) { setObjectName("hand"); }

void Hand::display(const Scene& scene) {
    const Pile hand = scene.hand.value_or(Pile{});
    std::erase_if(cards_, [&](const auto& entry) {
        const bool gone = hand.count(entry.first) == 0;
        if (gone) {
            retire(entry.second);
        }
        return gone;
    });
    for (const CardId card : hand.types()) {
        CardPiece*& piece = cards_[card];
        if (piece == nullptr) {
            piece = add<CardPiece>({});
            piece->onClick([this, card] { pick_(card); });
        }
        const Prospect prospect = prospectOf(scene, card);
        CardPiece::Look look{scene.pack, card, CardPiece::Form::Card, hand.count(card)};
        look.tag = prospect.tag;
        look.lit = prospect.refusal.isEmpty();
        look.picked = scene.picked == card;
        piece->display(look);
        piece->setRefusal(prospect.refusal);
        piece->raise(); // Tab follows the order of stacking
    }
    arrange();
}

CardPiece* Hand::pieceOf(CardId card) const {
    const auto found = cards_.find(card);
    return found != cards_.end() ? found->second : nullptr;
}

CardPiece* Hand::first() const {
    for (const auto& [card, piece] : cards_) {
        if (piece->usable()) {
            return piece;
        }
    }
    return cards_.empty() ? nullptr : cards_.begin()->second;
}

void Hand::arrange() {
    const double widest = room().height() * 0.73;
    constexpr double narrowestInOneRow = 80;
    const int count = static_cast<int>(cards_.size());
    const double width = room().width();
    const int rows = count * narrowestInOneRow <= width ? 1 : 2;
    const int across = std::max(1, (count + rows - 1) / rows);
    const double each = std::min(std::max(width / across, 60.0), widest);
    const QSizeF cell{each, std::min(room().height() / rows, std::max(182.0, each * 1.7))};
    const std::vector<QRectF> cells = packGrid(count, room(), cell, 0);
    auto next = cells.begin();
    for (const auto& [card, piece] : cards_) {
        place(piece, *next++);
    }
}

} // namespace nevasca::app
