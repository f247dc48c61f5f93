#include "play/cabin_scene.hpp"

#include "io/json/keywords.hpp"
#include "play/call_offers.hpp"
#include "play/offers.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"

namespace nevasca::play {

using namespace rules;

namespace {

QString atLeast(int total) { return QString::number(total) + u'+'; }

/// Whether one more Food would win, for a seat that still has a turn in which to get it.
bool needsOneMore(const Table& table, Seat seat) {
    const bool hasTurnLeft =
        table.round() < table.rounds || table.placeInRound(seat) >= table.placeInRound(table.turn);
    const bool hasEnough = seat == table.turn && winsByEndingTurn(table);
    return isOneFromWinning(table, seat) && hasTurnLeft && !hasEnough;
}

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
                         .icon = index + 1 == table.target ? "crown" : "",
                         .text = atLeast(difficulty(index, table.house)),
                         .meaning = TableText::tr("The test for Food number %1 takes %2 or more.")
                                        .arg(index + 1)
                                        .arg(difficulty(index, table.house)),
                         .lit = needsOneMore(table, seat)});
    }
    return items;
}

std::vector<Item> shelfOf(const Pack& pack, const Table& table, Seat seat) {
    const Cabin& cabin = table.cabins[seat];
    std::vector<Item> items;
    for (const Kind kind : {Kind::Animal, Kind::Heat, Kind::Ally}) {
        int flipped = kind == Kind::Heat ? cabin.flippedHeat() : 0;
        for (const CardId card : cabin.cards().types() & pack.cards(kind)) {
            const int copies = cabin.cards().count(card);
            Item item{.card = card, .copies = copies, .flipped = std::min(flipped, copies)};
            for (const RollType roll : allRollTypes) {
                if (pack[table.weather()].cancels[roll].contains(kind)) {
                    item.cancelled.insert(roll);
                }
            }
            flipped -= item.flipped;
            items.push_back(item);
        }
    }
    return items;
}

std::vector<Item> ledgerOf(const Situation& now, Seat seat) {
    const auto figure = [&](const QString& icon, const QString& pattern, const Bonuses& bonuses) {
        const QString amount = words::signedNumber(total(bonuses));
        QStringList lines{pattern.arg(amount), now.words.bonuses(bonuses),
                          now.words.cancelled(bonuses)};
        lines.removeAll({});
        return Item{Item::Form::Figure, {}, icon, amount, lines.join(u'\n')};
    };
    const auto nextTest = [&](Kind kind, const QString& meaning) {
        const int needed = nextDifficulty(now.table, seat, kind);
        return Item{
            Item::Form::Figure, {}, words::iconOf(kind), atLeast(needed), meaning.arg(needed)};
    };
    std::vector items{
        //: A noun. %1 is the cabin's bonus, such as +2.
        figure("attack", TableText::tr("Attack %1"), attackBonuses(now.pack(), now.table, seat)),
        figure("defence", TableText::tr("Defence %1"), defenceBonuses(now.pack(), now.table, seat)),
        nextTest(Kind::Animal, TableText::tr("The next Animal takes %1 or more.")),
        nextTest(Kind::Heat, TableText::tr("The next Heat takes %1 or more."))};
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

/// Improvements count only in the last round, when they are about to settle a tie.
void markStanding(CabinScene& cabin, const Table& table) {
    const Cabin& own = table.cabins[cabin.seat];
    const auto& all = table.cabins.values;
    if (own.food() == 0 || own.food() < std::ranges::max(all, {}, &Cabin::food).food()) {
        return;
    }
    const bool isTied = std::ranges::count(all, own.food(), &Cabin::food) > 1;
    const bool isLastRound = table.round() == table.rounds;
    if (isTied && isLastRound) {
        //: The number of Animals, Food and Heat in a cabin
        cabin.tieBreak = TableText::tr("Tie-break: %n Improvement(s)", nullptr, own.improvements());
        cabin.inWords += ". " + cabin.tieBreak;
    }
    cabin.leads = (!isTied || isLastRound) && leadersOf(table) == SeatSet{cabin.seat};
    if (cabin.leads) {
        cabin.inWords += ". " + TableText::tr("In the lead");
    }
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
    markStanding(cabin, table);
    if (needsOneMore(table, seat)) {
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
        cabin.raid = situation.intent.aimsFreeRaid ? freeRaidOn(seat, situation)
                                                   : offerOf(Attack{seat}, situation);
    }
    if (situation.company.secrecyOf(seat) == io::Secrecy::Open && !situation.phone &&
        situation.playsFor(seat) && !situation.replaying && !situation.isOver()) {
        cabin.browse = {Browse{seat}, TableText::tr("Click to see this hand."), "look"};
    }
    return cabin;
}

} // namespace nevasca::play
