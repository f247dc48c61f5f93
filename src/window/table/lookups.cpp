#include "window/table/lookups.hpp"

#include "art/cards.hpp"
#include "ui/text_view.hpp"
#include "window/cards/item_view.hpp"
#include "window/menu/menu_options.hpp"
#include "words/contexts.hpp"
#include "words/narration.hpp"

#include <QScrollBar>

namespace nevasca::window {

using namespace ui;

Sheet* makeLogSheet(const play::GameController& game) {
    const auto author =
        [entries = words::narrate(words::Wording{game.match()}, game.log())](TextWriter& writer) {
            for (const words::LogEntry& entry : entries) {
                switch (entry.rank) {
                case words::LogEntry::Rank::Round: writer.heading(entry.text); break;
                case words::LogEntry::Rank::Turn: writer.subheading(entry.text); break;
                case words::LogEntry::Rank::Detail: writer.item(entry.text); break;
                }
            }
        };
    return new PlainSheet{{820, 640}, [=](Sheet& sheet) {
                              const QString title = entryOf(MenuOption::Log).label;
                              auto* text = put<TextView>(sheet.body(), title, author, &sheet);
                              text->moveCursor(QTextCursor::End);
                              QScrollBar* bar = text->verticalScrollBar();
                              QObject::connect(bar, &QScrollBar::rangeChanged, bar,
                                               [=](int, int end) { bar->setValue(end); });
                              return title;
                          }};
}

Sheet* makeDiscardsSheet(const play::Scene& scene, rules::Deck deck) {
    const auto items =
        itemsOf(scene.table.discards, scene.pack->rules->cards(deck), play::Item::Form::Card);
    return new PlainSheet{
        {940, 0}, [=, pack = scene.pack](Sheet& sheet) {
            put<ItemGrid>(sheet.body(), art::cardSize * 1.1 * textGrowth())->display(pack, items);
            return TableText::tr("Discards of the %1 deck").arg(words::nameOf(deck));
        }};
}

} // namespace nevasca::window
