#pragma once

#include "window/cards/item_view.hpp"
#include "window/table/binder.hpp"

namespace nevasca::window {

class DeckView;

/// The three decks, each beside its discards.
class Decks : public ui::Panel {
public:
    Decks(Binder& binder, const std::function<void(rules::Deck)>& lookThrough);

    void display(const play::Scene& scene);
    /// For a deck or its discards.
    QWidget* widgetAt(const play::Spot& spot) const;

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Binder& binder_;
    std::vector<DeckView*> decks_;
    std::vector<ItemView*> discards_;
    bool invitesDraws_ = false;
};

} // namespace nevasca::window
