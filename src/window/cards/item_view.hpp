#pragma once

#include "play/scene.hpp"
#include "ui/control.hpp"

namespace nevasca::window {

/// A card, a free place or a number. A click only explains it, unless it is given a callback.
class ItemView : public ui::Control {
public:
    /// How a card or a plate stands among its neighbours.
    enum class Pose : std::uint8_t { Plain, Picked, Shaded, OnLight };

    ItemView() { setMinor(true); }
    /// The text of an item with a card is a tag on that card.
    void display(const io::SharedPack& pack, const play::Item& item, Pose pose = Pose::Plain);
    const play::Item& item() const { return item_; }
    QRectF blankPart(const QRectF& box) const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void paintFocus(QPainter& painter, const QRectF& box) const override;

private:
    void paintTags(QPainter& painter, const QRectF& box) const;
    void paintCard(QPainter& painter, const QRectF& box) const;
    void paintToken(QPainter& painter, const QRectF& box) const;
    void paintFigure(QPainter& painter, const QRectF& box) const;

    io::SharedPack pack_;
    play::Item item_;
    Pose pose_ = Pose::Plain;
};

/// Items in a grid that fills its room, none larger than `largest`.
class ItemGrid : public ui::Panel {
public:
    explicit ItemGrid(QSizeF largest, Qt::Alignment align = Qt::AlignCenter)
        : largest_(largest), align_(align) {}

    void display(const io::SharedPack& pack, const std::vector<play::Item>& items,
                 ItemView::Pose pose = ItemView::Pose::Plain);
    const std::vector<ItemView*>& views() const { return views_; }
    /// The last one that shows this card, or without a card the first free place; null if none.
    ItemView* find(const std::optional<words::Subject>& card) const;

    /// In a layout it takes as many rows as it needs at full size.
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void arrange() override;

private:
    QSizeF largest_;
    Qt::Alignment align_;
    std::vector<ItemView*> views_;
};

/// One item for each kind of card in the pile.
std::vector<play::Item> itemsOf(const rules::Pile& pile, rules::CardSet kinds,
                                play::Item::Form form);

} // namespace nevasca::window
