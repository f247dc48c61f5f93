#include "app/table/lookups.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/table/card_piece.hpp"
#include "app/widgets/reader.hpp"
#include "app/words/narration.hpp"
#include "io/tr.hpp"

namespace nevasca::app {

LogSheet::LogSheet(const Scene& scene) : Sheet(Tr::tr("Log"), {760, 560}) {
    const auto author = [entries = narrate(scene.words(), scene.log)](Writer& writer) {
        for (const LogEntry& entry : entries) {
            switch (entry.rank) {
            case LogEntry::Rank::Round: writer.heading(entry.line); break;
            case LogEntry::Rank::Turn: writer.subheading(entry.line); break;
            case LogEntry::Rank::Detail: writer.item(entry.line); break;
            }
        }
    };
    body().add<Reader>(body().room(), author, true)->setAccessibleName(accessibleName());
}

DiscardsSheet::DiscardsSheet(const Scene& scene, rules::Deck deck)
    : Sheet(Tr::tr("Discards of the %1 deck").arg(nameOf(deck)),
            {880, (scene.table.discards.types() & scene.rules().cards(deck)).size() > 6 ? 400.0
                                                                                        : 200.0}) {
    const rules::CardSet cards = scene.table.discards.types() & scene.rules().cards(deck);
    const std::vector<QRectF> cells = packGrid(cards.size(), body().room(), cardSize * 1.1, 4);
    auto cell = cells.begin();
    for (const rules::CardId card : cards) {
        body().add<CardPiece>(*cell++)->display(
            {scene.pack, card, CardPiece::Form::Card, scene.table.discards.count(card)});
    }
}

} // namespace nevasca::app
