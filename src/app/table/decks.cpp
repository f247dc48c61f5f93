#include "app/table/decks.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/look/text.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {

using namespace rules;

namespace {

QRectF discardsBox(int index) { return {index * 166.0 + 98, 50, 50, 66}; }

} // namespace

class DeckPiece : public Piece {
public:
    explicit DeckPiece(Deck deck) : deck_(deck) {}

    void display(const Scene& scene) {
        const Table& table = scene.table;
        const bool isFree = table.phase == Phase::Draw;
        offer(*this, scene, Draw{deck_});
        // Three quick clicks draw three cards, and a fourth does not spend an action.
        setRepeatable(isFree && usable());
        change(size_, static_cast<int>(table.deckSizes[deck_]));
        change(lit_, isFree && usable());
        setAccessibleName(Tr::tr("%1 deck, cards left: %2").arg(nameOf(deck_)).arg(size_));

        const PerDeck<QString> contents{{Tr::tr("Animals, Heat and Allies."),
                                         Tr::tr("Dishes: each one in your cabin is a point."),
                                         Tr::tr("Tricks for tests and battles.")}};
        QStringList note{contents[deck_]};
        if (usable() && !isFree) {
            note << Tr::tr("Drawing now costs an action.");
        }
        if (usable() && size_ == 0) {
            note << Tr::tr("Drawing shuffles the discards into a new deck.");
        }
        setPreview({.note = note.join(u' ')});
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        const QRectF back{7, invites() ? 3.0 : 5.0, 78, 109};
        if (lit_ || invites()) {
            fillBox(painter, back.adjusted(-3, -3, size_ > 0 ? 7 : 3, size_ > 0 ? 6 : 3), 11,
                    colour::amber);
        }
        if (size_ == 0) {
            fillBox(painter, back, 8, colour::panel);
            strokeBox(painter, back, 8, colour::shade, 1.5, Qt::DashLine);
            drawArt(painter, around(back.center() - QPointF{0, 10}, {34, 34}), iconOf(deck_));
        } else {
            for (int layer = std::min(2, size_ / 4); layer > 0; --layer) {
                fillBox(painter, back.translated(2 * layer, 1.5 * layer), 8,
                        layer == 1 ? colour::of(deck_).darker(130) : colour::paleWood);
            }
            drawBack(painter, back, backOf(deck_));
        }
        drawTag(painter, {back.left(), back.top() + 77, back.width(), 25}, QString::number(size_),
                colour::of(deck_).darker(150), colour::cream);
        drawTag(painter, {0, box.bottom() - 23, box.width(), 23}, nameOf(deck_), colour::night,
                colour::cream);
    }

private:
    Deck deck_;
    int size_ = 0;
    bool lit_ = false;
};

Decks::Decks(const std::function<void(Deck)>& lookThrough) {
    for (const Deck deck : allDecks) {
        const int index = static_cast<int>(deck);
        decks_.push_back(add<DeckPiece>({index * 166.0, 0, 96, extent.height()}, deck));
        decks_.back()->setObjectName("deck" + QString::number(index));
        decks_.back()->setKey(static_cast<Qt::Key>(Qt::Key_1 + index));
        discards_.push_back(add<CardPiece>(discardsBox(index)));
        discards_.back()->setObjectName("discards" + QString::number(index));
        discards_.back()->setMinor(true);
        discards_.back()->onClick([=] { lookThrough(deck); });
    }
}

void Decks::display(const Scene& scene) {
    for (const Deck deck : allDecks) {
        const auto index = static_cast<std::size_t>(deck);
        const std::optional<CardId> top = scene.table.topDiscards[deck];
        decks_[index]->display(scene);
        discards_[index]->setVisible(top.has_value());
        if (top) {
            const int size = scene.table.discards.count(scene.rules().cards(deck));
            discards_[index]->display({scene.pack, *top, CardPiece::Form::Token, size},
                                      Tr::tr("Click to look through these discards."));
            discards_[index]->setAccessibleName(
                Tr::tr("Discards of the %1 deck").arg(nameOf(deck)) + ", " +
                Tr::tr("%n card(s)", nullptr, size));
        }
    }
}

QWidget* Decks::deck(int index) const { return decks_[index]; }

QWidget* Decks::discards(int index) const { return discards_[index]; }

void Decks::paint(QPainter& painter, const QRectF& /*box*/) {
    for (int index = 0; index < static_cast<int>(allDecks.size()); ++index) {
        const QRectF place = inset(discardsBox(index), 2);
        fillBox(painter, place, 6, colour::faded(colour::night, 0.35));
        strokeBox(painter, place, 6, colour::faded(colour::shade, 0.6), 1.2, Qt::DashLine);
    }
}

} // namespace nevasca::app
