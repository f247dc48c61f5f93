#include "window/workshop/pack_sheet.hpp"

#include "window/cards/item_view.hpp"
#include "window/menu/menu_options.hpp"
#include "window/workshop/photo_cards.hpp"
#include "words/contexts.hpp"

#include <numeric>

namespace nevasca::window {

using namespace ui;

namespace {

DraftEntry newWeather() {
    return {rules::Weather{}, {namesOf(WorkshopText::tr("New Blizzard")), {}}};
}

} // namespace

PackSheet::PackSheet(Workshop& workshop) : WorkshopSheet(workshop) {
    setObjectName("pack");
    connect(&workshop.autosaver(), &storage::Autosaver::changed, this, &PackSheet::refresh);
}

void PackSheet::setCovered(bool covered) {
    if (!covered && shown_ != editor().pack()) {
        rebuildInPlace();
    }
}

bool PackSheet::escape() {
    workshop().close(this);
    return true;
}

QString PackSheet::advice() const {
    const QString how =
        WorkshopText::tr("Click a card to change it, or drop photos here to make new ones.");
    return editor().isSaved() ? how + u' ' + WorkshopText::tr("Every change is saved.") : how;
}

void PackSheet::takePicture(const OfferedPicture& picture) {
    makeCardsOf({picture}, workshop(), host());
}

QString PackSheet::buildForm() {
    shown_ = editor().pack();
    auto* row = nest<QHBoxLayout>(top(), 10);
    const QString topic = WorkshopText::tr("Name of the pack");
    put<Label>(*row, style::strong.in(colour::ice).aligned(toLeft).orShortened(), topic);
    row->addWidget(makeNameField(topic, editor().draft().names,
                                 [this](const io::Names& names) {
                                     nameMistake_ =
                                         editor()
                                             .change(
                                                 {}, [&](Draft& draft) { draft.names = names; },
                                                 "name")
                                             .value_or("");
                                     refresh();
                                 }),
                   1);
    if (isPortrait(this)) {
        row = nest<QHBoxLayout>(top(), 10);
    }
    addCard_ = put<Button>(
        *row, WorkshopText::tr("Add a card"), [this] { workshop().add(newCard()); },
        Button::Primary);
    put<Button>(*row, WorkshopText::tr("Add a Blizzard card"),
                [this] { workshop().add(newWeather()); });
    body().addWidget(makeRemark(
        [this] { return (nameMistake_ + u' ' + warningsAt({"cards", "weather"})).trimmed(); }));
    auto* status = put<Label>(body(), style::note.aligned(toLeft));
    keepUpToDate([=, this] { status->setWords(advice()); });
    addEntries();
    body().addStretch();

    addUndoAndRedo();
    footer().addStretch(2);
    //: Have computer players test the card pack
    put<Button>(footer(), WorkshopText::tr("Try it"), [this] { workshop().showTrial(); });
    //: Save the card pack as one file, to give to someone
    put<Button>(footer(), WorkshopText::tr("Send as a file…"), [this] { workshop().askToSend(); });
    //: Start a game with this card pack
    footer().addWidget(
        new Button{WorkshopText::tr("Play"), [this] { workshop().play(); }, Button::Primary}, 1);
    return entryOf(MenuOption::Workshop).label;
}

void PackSheet::addEntries() {
    const Draft& draft = editor().draft();
    // What the base game lacks comes first, where its maker will look for it.
    std::vector<std::size_t> order(draft.entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t entry) {
        const std::string& id = draft.entries[entry].id();
        return !io::basePack()->rules->findCard(id) && !io::basePack()->rules->findWeather(id);
    });
    std::vector<play::Item> items;
    for (const std::size_t entry : order) {
        const rules::Card* card = draft.entries[entry].card();
        items.push_back({.form = play::Item::Form::Card,
                         .card = draft.subjectOf(entry),
                         //: A tag on a card of which the pack has no copies
                         .text = card != nullptr && card->copies == 0 ? WorkshopText::tr("left out")
                                                                      : QString{},
                         .copies = card != nullptr ? card->copies : 1});
    }
    auto* grid = put<ItemGrid>(body(), QSizeF{143, 198} * textGrowth(), Qt::AlignTop);
    grid->display(editor().pack(), items);
    for (std::size_t place = 0; ItemView * view : grid->views()) {
        view->setMinor(place > 0);
        view->onClick([this, entry = order[place++]] { workshop().showEntry(entry); });
    }
}

} // namespace nevasca::window
