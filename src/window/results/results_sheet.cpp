#include "window/results/results_sheet.hpp"

#include "art/cards.hpp"
#include "art/portraits.hpp"
#include "storage/challengers.hpp"
#include "ui/picture.hpp"
#include "window/cards/item_view.hpp"
#include "window/results/dice_sheet.hpp"
#include "words/contexts.hpp"

#include <QLocale>

namespace nevasca::window {

using namespace ui;
using rules::Seat;

rules::Setup rematchOf(const rules::Game& game, std::uint64_t seed) {
    rules::Setup setup = game.record().setup;
    setup.first = game.table().after(game.table().first);
    setup.seed = seed;
    setup.stack = {};
    return setup;
}

rules::Record tryOutOf(const rules::Game& game, std::size_t moment, std::uint64_t seed) {
    rules::Record record = game.record();
    const rules::Move* last = game.moveBefore(moment);
    record.moves.resize(last != nullptr ? last + 1 - game.record().moves.data() : 0);
    record.state = game.history()[moment].state;
    record.setup.seed = seed;
    record.setup.stack = {};
    record.chance = rules::Chance{seed};
    return record;
}

QString ResultsSheet::build() {
    const rules::Table& table = match_.game.table();
    const words::Wording words{match_};
    setAccessibleName(words.winners(resultOf(table)) + u' ' + words.ending(table));
    addWinners();
    auto* grid = nest<QGridLayout>(body(), 8);
    int column = 2;
    for (const QString& heading :
         {words::nameOf(rules::Kind::Food), ResultsText::tr("Improvements")}) {
        grid->addWidget(new Label{style::label.in(colour::shade), heading}, 0, column++);
    }
    grid->setColumnStretch(1, 1);
    for (const Seat seat : play::seatsByStanding(table)) {
        addPlayer(*grid, seat);
    }
    put<Button>(body(), fairnessOfDice(match_), [this] {
        host().openSheet(makeDiceSheet(match_));
    })->setIconName("dice");
    if (isTryOut_) {
        put<Label>(
            body(), style::note.aligned(toLeft),
            ResultsText::tr("This was only a try: it is not saved, and not on the scoreboard."));
    } else if (match_.company.hasOnePerson() && !match_.hinted.empty()) {
        put<Label>(body(), style::note.aligned(toLeft),
                   ResultsText::tr("A neighbour counts as beaten only in a game with no hints."));
    }

    Button* first = buttonFor(isTryOut_ ? MenuOption::EndTryOut : MenuOption::Rematch, run_);
    if (!isTryOut_) {
        //: %1 is the player who would open the next game
        first->setLabel(first->label(),
                        ResultsText::tr("%1 starts.").arg(words.name(table.after(table.first))));
    }
    if (!isTryOut_ && !storage::challengersBeatenIn(match_).empty()) {
        //: Play the next computer that one has not beaten
        footer().addWidget(new Button{ResultsText::tr("Next neighbour"),
                                      [this] { run_(MenuOption::PlayComputer); }},
                           1);
    }
    footer().addWidget(first, 1);
    dynamic_cast<Button&>(*firstFocus()).setRole(Button::Primary);
    for (const MenuOption option : {MenuOption::Review, MenuOption::Replay, MenuOption::Title}) {
        footer().addWidget(buttonFor(option, run_), 1);
    }
    return words.winners(resultOf(table));
}

void ResultsSheet::addWinners() {
    const rules::Table& table = match_.game.table();
    const rules::SeatSet winners = resultOf(table).winners;
    auto* row = nest<QHBoxLayout>(body(), 14);
    std::vector<play::Item> feast;
    for (const Seat seat : winners) {
        put<Drawing>(*row, art::homeOf(seat), QSizeF{290.0 / winners.size(), 124}, 14);
        for (const rules::CardId dish : table.cabins[seat].pantry()) {
            feast.push_back({play::Item::Form::Plate, dish});
        }
    }
    auto* beside = nest<QVBoxLayout>(*row, 6, 1);
    put<Label>(*beside, style::lead.aligned(toLeft), words::Wording{match_}.ending(table));
    put<ItemGrid>(*beside, QSizeF{56, 56}, Qt::AlignLeft)->display(match_.pack, feast);
}

void ResultsSheet::addPlayer(QGridLayout& grid, Seat seat) {
    const rules::Table& table = match_.game.table();
    const bool won = resultOf(table).winners.contains(seat);
    const QColor ink = won ? colour::amber : colour::cream;
    const std::optional<bots::Character> character = match_.company.players[seat].character;
    const auto seal = [=](QPainter& painter, const QRectF& /*box*/) {
        if (character) {
            art::drawPortrait(painter, {0, 0, 64, 64}, *character,
                              won ? words::Mood::Glad : words::Mood::Upset);
        } else {
            art::drawSeal(painter, {9, 12, 46, 46}, seat);
        }
        if (won) {
            drawIcon(painter, {character ? 46.0 : 35.0, 0, 26, 26}, "crown", colour::amber);
        }
    };
    const int row = grid.rowCount();
    grid.addWidget(new Drawing{seal, {72, 64}}, row, 0);
    auto* cell = new QWidget;
    grid.addWidget(cell, row, 1);
    auto* who = new QVBoxLayout{cell};
    who->setContentsMargins({});
    who->setSpacing(0);
    put<Label>(*who, style::title.in(ink).aligned(toLeft).orShortened(),
               words::Wording{match_}.name(seat));
    if (character) {
        put<Label>(*who, style::note.in(colour::ice).aligned(toLeft),
                   NeighbourText::tr("“%1”").arg(words::farewellOf(*character, table, seat)));
    }
    grid.addWidget(new Label{style::title.in(ink), QString::number(table.cabins[seat].food())}, row,
                   2);
    grid.addWidget(
        new Label{style::title.in(ink), QString::number(table.cabins[seat].improvements())}, row,
        3);
}

} // namespace nevasca::window
