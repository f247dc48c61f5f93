#include "play/cabin_scene.hpp"

#include "io/json/keywords.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"

namespace nevasca::play {

using namespace rules;

namespace {

QString atLeast(int total) { return QString::number(total) + u'+'; }

std::vector<Item> pantryOf(const Table& table, Seat seat) {
    constexpr int fewestPlates = 6;
    std::vector<Item> items;
    for (const CardId dish : table.cabins[seat].pantry()) {
        items.push_back({Item::Form::Plate, dish});
    }
    const int food = table.cabins[seat].food();
    if (food > 0) {
        items.back().meaning = hasLoot(table, seat)
                                   ? TableText::tr("The newest Food: a raid would take this one.")
                                   : words::explanationOf(HouseRule::LastFoodSafe);
    }
    const int plates = table.target > 0 ? table.target : std::max(fewestPlates, food + 1);
    for (int index = food; index < plates; ++index) {
        items.push_back({.form = Item::Form::Plate,
                         .text = atLeast(difficulty(index, table.house)),
                         .meaning = TableText::tr("The test for Food number %1 takes %2 or more.")
                                        .arg(index + 1)
                                        .arg(difficulty(index, table.house)),
                         .lit = isOneFromWinning(table, seat)});
    }
    return items;
}

std::vector<Item> shelfOf(const Pack& pack, const Table& table, Seat seat) {
    const Cabin& cabin = table.cabins[seat];
    std::vector<Item> items;
    const auto addCards = [&](Kind kind, int flipped) {
        for (const CardId card : cabin.cards().types() & pack.cards(kind)) {
            const int copies = cabin.cards().count(card);
            items.push_back({.card = card, .copies = copies, .flipped = std::min(flipped, copies)});
            flipped -= items.back().flipped;
        }
    };
    const auto addSlot = [&](Kind kind, const QString& meaning) {
        const int needed = nextDifficulty(table, seat, kind);
        items.push_back(
            {Item::Form::Slot, {}, words::iconOf(kind), atLeast(needed), meaning.arg(needed)});
    };
    addCards(Kind::Animal, 0);
    addSlot(Kind::Animal, TableText::tr("The next Animal takes %1 or more."));
    addCards(Kind::Heat, cabin.flippedHeat());
    addSlot(Kind::Heat, TableText::tr("The next Heat takes %1 or more."));
    addCards(Kind::Ally, 0);
    return items;
}

std::vector<Item> ledgerOf(const Situation& now, Seat seat) {
    const Cabin& cabin = now.table.cabins[seat];
    const auto figure = [&](const QString& icon, const QString& pattern, const Bonuses& bonuses) {
        const QString amount = words::signedNumber(total(bonuses));
        QStringList lines{pattern.arg(amount), now.words.bonuses(bonuses),
                          now.words.cancelled(bonuses)};
        lines.removeAll({});
        return Item{Item::Form::Figure, {}, icon, amount, lines.join(u'\n')};
    };
    std::vector items{
        //: A noun. %1 is the cabin's bonus, such as +2.
        figure("attack", TableText::tr("Attack %1"), attackBonuses(now.pack(), now.table, seat)),
        figure("defence", TableText::tr("Defence %1"), defenceBonuses(now.pack(), now.table, seat)),
        Item{Item::Form::Figure,
             {},
             "heat",
             QString::number(cabin.readyHeat()),
             TableText::tr("Heat ready: %1 of %2")
                 .arg(cabin.readyHeat())
                 .arg(cabin.count(Kind::Heat))}};
    for (const Deck deck : allDecks) {
        const QString held = QString::number(now.table.backs[seat][deck]);
        items.push_back({Item::Form::Back,
                         {},
                         QString::fromStdString(io::keyword(deck)),
                         held,
                         //: %1 is a deck, %2 a player and %3 a number
                         TableText::tr("Cards from the %1 deck in %2's hand: %3")
                             .arg(words::nameOf(deck), now.words.name(seat), held)});
    }
    return items;
}

} // namespace

CabinScene cabinSceneOf(Seat seat, const Situation& situation) {
    const Table& table = situation.table;
    const int food = table.cabins[seat].food();
    CabinScene cabin{seat, situation.words.name(seat)};
    //: How much Food a cabin has, out of what wins
    cabin.score = table.target > 0 ? TableText::tr("%1 of %2").arg(food).arg(table.target)
                                   : QString::number(food);
    cabin.inWords = TableText::tr("%1's cabin, Food: %2").arg(cabin.name, cabin.score);
    cabin.hasWon = situation.isOver() && resultOf(table).winners.contains(seat);
    cabin.lit = situation.isOver() ? cabin.hasWon : situation.spotlit() == seat;
    cabin.hasFire = table.cabins[seat].readyHeat() > 0;
    if (isOneFromWinning(table, seat)) {
        //: One more Food wins the game
        cabin.ribbon = TableText::tr("One more wins!");
        cabin.inWords += ". " + cabin.ribbon;
    }
    if (!situation.isPerson(seat)) {
        cabin.badge = "computer";
        //: %1 is its level
        cabin.inWords +=
            ". " +
            TableText::tr("Computer: %1").arg(words::nameOf(situation.company.players[seat].kind));
    } else if (situation.phones.contains(seat)) {
        cabin.badge = "phone";
    }
    cabin.pantry = pantryOf(table, seat);
    cabin.shelf = shelfOf(situation.pack(), table, seat);
    cabin.ledger = ledgerOf(situation, seat);
    if (situation.decidesHere() && table.phase == Phase::Act && seat != table.turn) {
        if (Offer raid = offerOf(Attack{seat}, situation); !raid.refusal) {
            //: A verb, on a neighbour's roof. %1 is the chance of stealing.
            raid.label = OfferText::tr("Raid · %1").arg(raid.chance);
            raid.detail.clear();
            cabin.raid = raid;
        }
    }
    if (situation.company.secrecyOf(seat) == io::Secrecy::Open && !situation.phone &&
        situation.playsFor(seat) && !situation.replaying && !situation.isOver()) {
        cabin.browse = {Browse{seat}, TableText::tr("Click to see this hand."), "look"};
    }
    return cabin;
}

} // namespace nevasca::play
