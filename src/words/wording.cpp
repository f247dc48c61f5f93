#include "words/wording.hpp"

#include "words/contexts.hpp"
#include "words/house_text.hpp"
#include "words/names.hpp"

#include <QLocale>

#include <algorithm>

namespace nevasca::words {

using namespace rules;

QString nameOf(io::PlayerKind kind) {
    switch (kind) {
    case io::PlayerKind::Human: return GameText::tr("Person");
    case io::PlayerKind::Easy: return GameText::tr("Easy");
    case io::PlayerKind::Normal: return GameText::tr("Normal", "computer level");
    case io::PlayerKind::Hard: return GameText::tr("Hard");
    }
    Q_UNREACHABLE();
}

QString nameOf(io::Secrecy secrecy) {
    switch (secrecy) {
    case io::Secrecy::HandOver: return GameText::tr("Pass the mouse");
    case io::Secrecy::HoldToLook: return GameText::tr("Hold to look");
    case io::Secrecy::Open: return GameText::tr("Open hands");
    }
    Q_UNREACHABLE();
}

QString explanationOf(io::Secrecy secrecy) {
    switch (secrecy) {
    case io::Secrecy::HandOver:
        return GameText::tr(
            "A hand stays hidden until its owner has the mouse and asks to see it.");
    case io::Secrecy::HoldToLook:
        return GameText::tr(
            "A hand shows only while Shift, H or the right mouse button is held down.");
    case io::Secrecy::Open:
        return GameText::tr(
            "Everyone sees everyone's cards. Good for learning, and for small children.");
    }
    Q_UNREACHABLE();
}

QString summaryOf(const io::Match& match) {
    const Wording words{match};
    const Table& table = match.game.table();
    QStringList names;
    for (Seat seat = 0; seat < table.players; ++seat) {
        names << words.name(seat);
    }
    return names.join(", ") + " · " +
           (table.phase == Phase::Over ? words.winners(resultOf(table)) : roundOf(table));
}

QString roundOf(const Table& table) {
    if (table.round() == table.rounds) {
        return GameText::tr("Last round!");
    }
    return GameText::tr("Round %1 of %2").arg(table.round()).arg(table.rounds);
}

QString failureOf(const QString& why) {
    //: %1 is the cause, often in English
    return GameText::tr("Something went wrong: %1").arg(why);
}

QString percent(double chance) {
    const int rounded = qRound(chance * 100);
    //: A percentage
    return GameText::tr("%1%").arg(chance > 0 && chance < 1 ? std::clamp(rounded, 1, 99) : rounded);
}

Wording::Wording(const io::Match& match) : pack_(match.pack), house_(match.game.table().house) {
    for (const io::Player& player : withSettledNames(match.company).players) {
        names_ << shortened(player.name);
    }
}

QString Wording::name(const Bonus& bonus) const {
    return bonus.isHelp ? nameOf(HouseRule::Help) : name(bonus.source);
}

QString Wording::names(SeatSet seats) const {
    QStringList all;
    for (const Seat seat : seats) {
        all << name(seat);
    }
    return QLocale{}.createSeparatedList(all);
}

QString Wording::bonuses(const Bonuses& bonuses) const {
    QStringList items;
    for (const Bonus& bonus : bonuses) {
        if (!bonus.cancelled) {
            items << QString{signedNumber(bonus.amount).insert(1, QChar::Nbsp) + " (" +
                             name(bonus) + ")"}
                         .replace(u' ', QChar::Nbsp);
        }
    }
    return items.join(u' ');
}

QString Wording::cancelled(const Bonuses& bonuses) const {
    QStringList cards;
    for (const Bonus& bonus : bonuses) {
        if (bonus.cancelled) {
            cards << name(bonus.source);
        }
    }
    return cards.empty()
               ? QString{} //: %1 is a list of cards, whose bonuses do not count
               : GameText::tr("The Blizzard cancels %1.").arg(QLocale{}.createSeparatedList(cards));
}

QString Wording::sum(const Sum& sum) const {
    const auto unbroken = [](QString text) { return text.replace(u' ', QChar::Nbsp); };
    QStringList parts{unbroken(QString{"%1 + %2"}.arg(sum.dice[0]).arg(sum.dice[1])),
                      bonuses(sum.bonuses)};
    parts.removeAll({});
    const QString line = parts.join(u' ') + unbroken(" = " + QString::number(sum.total()));
    const QString aside = cancelled(sum.bonuses);
    return aside.isEmpty() ? line : line + ". " + aside;
}

QString Wording::winners(const Result& result) const {
    return (result.winners.size() == 1 ? GameText::tr("%1 wins!")
                                       : GameText::tr("%1 share the win!"))
        .arg(names(result.winners));
}

QString Wording::ending(const Table& table) const {
    const Result result = resultOf(table);
    const Seat winner = *result.winners.begin();
    const QString food = QString::number(table.cabins[winner].food());
    const QString improvements = QString::number(table.cabins[winner].improvements());
    switch (result.ending) {
    case Ending::ReachedTarget:
        return GameText::tr("%1 ended a turn with %2 Food in the cabin.").arg(name(winner), food);
    case Ending::MostFood:
        return (table.house.fairFinish
                    ? GameText::tr("The last round is over, and %1 has the most Food: %2.")
                    : GameText::tr("The blizzard is over, and %1 has the most Food: %2."))
            .arg(name(winner), food);
    case Ending::MostImprovements:
        return GameText::tr(
                   "Food is tied at %2, so Improvements (Animals, Food and Heat) decide: %1 has "
                   "the most, with %3.")
            .arg(name(winner), food, improvements);
    case Ending::Shared:
        return GameText::tr(
                   "Food is tied at %1 and Improvements are tied at %2, so the win is shared.")
            .arg(food, improvements);
    }
    Q_UNREACHABLE();
}

QString Wording::command(const Command& command) const {
    return std::visit(
        Overloaded{
            //: %1 is Cabin, Food or Specials. In the other moves, %1 is a card or a player.
            [&](Draw draw) { return GameText::tr("Draw from the %1 deck").arg(nameOf(draw.deck)); },
            [&](Summon summon) { return GameText::tr("Summon %1").arg(name(summon.card)); },
            [&](Replace swap) {
                return GameText::tr("Summon %1 in place of %2")
                    .arg(name(swap.card), name(swap.old));
            },
            [&](Equip equip) { return GameText::tr("Equip %1").arg(name(equip.card)); },
            [&](Store store) { return GameText::tr("Store %1").arg(name(store.card)); },
            [&](Attack attack) { return GameText::tr("Raid %1").arg(name(attack.target)); },
            [&](Play play) { return GameText::tr("Play %1").arg(name(play.card)); },
            [&](PlayOnSeat play) {
                return GameText::tr("Play %1 against %2").arg(name(play.card), name(play.target));
            },
            [&](PlayOnDie play) {
                return (play.die == 0 ? GameText::tr("Play %1 on the left die")
                                      : GameText::tr("Play %1 on the right die"))
                    .arg(name(play.card));
            },
            [&](Reroll reroll) {
                return reroll.die == 0 ? GameText::tr("Use the spare roll on the left die")
                                       : GameText::tr("Use the spare roll on the right die");
            },
            //: Use a Heat card in the cabin, which is turned face down, to roll again
            [](FlipHeat) { return GameText::tr("Use a Heat"); },
            //: Spend an action on a new test for the same card
            [](Retry) { return GameText::tr("Retry"); },
            [](GiveUp) { return GameText::tr("Give up"); },
            [](Pass) { return GameText::tr("Throw the dice"); },
            [](EndTurn) { return GameText::tr("End turn"); },
        },
        command);
}

} // namespace nevasca::words
