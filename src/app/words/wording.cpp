#include "app/words/wording.hpp"

#include "io/tr.hpp"

#include <QLocale>
#include <QStringList>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace nevasca::app {

using namespace rules;

QString Line::spoken() const {
    QString words;
    int said = 0;
    for (const Span span : struck) {
        words += text.mid(said, span.start - said) +
                 Tr::tr("%1 cancelled by the weather,").arg(text.mid(span.start, span.length));
        said = span.start + span.length;
    }
    return words + text.mid(said);
}

QString shortened(const QString& name) {
    constexpr int mostLetters = 16;
    QString line = name.simplified();
    QTextBoundaryFinder letters{QTextBoundaryFinder::Grapheme, line};
    qsizetype cut = 0;
    for (int letter = 1; letter <= mostLetters + 1; ++letter) {
        if (letters.toNextBoundary() < 0) {
            return line;
        }
        cut = letter < mostLetters ? letters.position() : cut;
    }
    return line.left(cut) + QChar{0x2026};
}

QString nameOf(io::Control control) {
    switch (control) {
    case io::Control::Human: return Tr::tr("Person");
    case io::Control::Easy: return Tr::tr("Easy");
    case io::Control::Normal: return Tr::tr("Normal", "computer level");
    case io::Control::Hard: return Tr::tr("Hard");
    }
    Q_UNREACHABLE();
}

QString nameOf(io::Secrecy secrecy) {
    switch (secrecy) {
    case io::Secrecy::HandOver: return Tr::tr("Pass the mouse");
    case io::Secrecy::HoldToLook: return Tr::tr("Hold to look");
    case io::Secrecy::Open: return Tr::tr("Open hands");
    }
    Q_UNREACHABLE();
}

QString explanationOf(io::Secrecy secrecy) {
    switch (secrecy) {
    case io::Secrecy::HandOver:
        return Tr::tr("A hand stays hidden until its owner has the mouse and asks to see it.");
    case io::Secrecy::HoldToLook:
        return Tr::tr("A hand shows only while H or the right mouse button is held down.");
    case io::Secrecy::Open:
        return Tr::tr("Everyone sees everyone's cards. Good for learning, and for small children.");
    }
    Q_UNREACHABLE();
}

QString summaryOf(const io::Match& match) {
    const Wording words{*match.pack, match.company};
    const Table& table = match.game.table();
    QStringList names;
    for (Seat seat = 0; seat < table.players; ++seat) {
        names << words.name(seat);
    }
    return names.join(", ") + " · " +
           (table.phase == Phase::Over
                ? words.winners(resultOf(table))
                : Tr::tr("Round %1 of %2").arg(table.round()).arg(table.rounds));
}

QString defaultName(Seat seat, io::Control control) {
    return (control == io::Control::Human ? Tr::tr("Player %1") : Tr::tr("Robot %1")).arg(seat + 1);
}

io::Company withSettledNames(io::Company company) {
    QStringList taken;
    for (io::Player& player : company.players) {
        QString wanted = player.name.simplified();
        if (wanted.isEmpty()) {
            wanted = defaultName(static_cast<Seat>(taken.size()), player.control);
        }
        player.name = wanted;
        // Long names are told apart by what is shown of them, so their number goes in front.
        for (int copy = 2; taken.contains(shortened(player.name), Qt::CaseInsensitive); ++copy) {
            const QString number = QString::number(copy);
            const QString numbered = wanted + u' ' + number;
            player.name = shortened(numbered) == numbered
                              ? numbered
                              : (number + u' ' + wanted).left(io::maxNameLength);
        }
        taken << shortened(player.name);
    }
    return company;
}

QString percent(double chance) {
    const int rounded = qRound(chance * 100);
    return Tr::tr("%1%").arg(chance > 0 && chance < 1 ? std::clamp(rounded, 1, 99) : rounded);
}

QString Wording::name(Seat seat) const {
    return shortened(company_.players[static_cast<std::size_t>(seat)].name);
}

QString Wording::names(SeatSet seats) const {
    QStringList all;
    for (const Seat seat : seats) {
        all << name(seat);
    }
    return QLocale{}.createSeparatedList(all);
}

Line Wording::bonuses(const Bonuses& bonuses) const {
    Line line;
    for (const Bonus& bonus : bonuses) {
        const QString amount = signedNumber(bonus.amount).insert(1, QChar::Nbsp);
        const QString item = amount + QChar::Nbsp + u'(' + name(bonus.source) + u')';
        line.append(QString{line.text.isEmpty() ? "" : " "});
        line.append(bonus.cancelled ? Line::struckThrough(item) : Line{item});
    }
    return line;
}

Line Wording::sum(const Sum& sum) const {
    Line line{QString{"%1 + %2 "}.arg(sum.dice[0]).arg(sum.dice[1])};
    if (!sum.bonuses.empty()) {
        line.append(bonuses(sum.bonuses)).append(QString{" "});
    }
    return line.append(u'=' + (QChar::Nbsp + QString::number(sum.total())));
}

QString Wording::winners(const Result& result) const {
    return (result.winners.size() == 1 ? Tr::tr("%1 wins!") : Tr::tr("%1 share the win!"))
        .arg(names(result.winners));
}

QString Wording::ending(const Table& table) const {
    const Result result = resultOf(table);
    const Seat winner = *result.winners.begin();
    const QString food = QString::number(table.cabins[winner].food());
    const QString improvements = QString::number(table.cabins[winner].improvements());
    switch (result.ending) {
    case Ending::ReachedTarget:
        return Tr::tr("%1 ended a turn with %2 Food in the cabin.").arg(name(winner), food);
    case Ending::MostFood:
        return Tr::tr("The blizzard is over, and %1 has the most Food: %2.")
            .arg(name(winner), food);
    case Ending::MostImprovements:
        return Tr::tr("Food is tied at %2, so Improvements (Animals, Food and Heat) decide: %1 has "
                      "the most, with %3.")
            .arg(name(winner), food, improvements);
    case Ending::Shared:
        return Tr::tr("Food is tied at %1 and Improvements are tied at %2, so the win is shared.")
            .arg(food, improvements);
    }
    Q_UNREACHABLE();
}

QString Wording::command(const Command& command) const {
    const auto die = [](int index) {
        return index == 0 ? Tr::tr("the left die") : Tr::tr("the right die");
    };
    return std::visit(
        Overloaded{
            [&](Draw draw) { return Tr::tr("Draw from the %1 deck").arg(nameOf(draw.deck)); },
            [&](Summon summon) { return Tr::tr("Summon %1").arg(name(summon.card)); },
            [&](Replace swap) {
                return Tr::tr("Summon %1 in place of %2").arg(name(swap.card), name(swap.old));
            },
            [&](Equip equip) { return Tr::tr("Equip %1").arg(name(equip.card)); },
            [&](Store store) { return Tr::tr("Store %1").arg(name(store.card)); },
            [&](Attack attack) { return Tr::tr("Attack %1").arg(name(attack.target)); },
            [&](Play play) { return Tr::tr("Play %1").arg(name(play.card)); },
            [&](PlayOnSeat play) {
                return Tr::tr("Play %1 against %2").arg(name(play.card), name(play.target));
            },
            [&](PlayOnDie play) {
                return Tr::tr("Play %1 on %2").arg(name(play.card), die(play.die));
            },
            [&](Reroll reroll) { return Tr::tr("Use the spare roll on %1").arg(die(reroll.die)); },
            [](FlipHeat) { return Tr::tr("Flip a Heat"); },
            [](Retry) { return Tr::tr("Retry"); },
            [](GiveUp) { return Tr::tr("Give up"); },
            [](Pass) { return Tr::tr("Roll the dice"); },
            [](EndTurn) { return Tr::tr("End turn"); },
        },
        command);
}

} // namespace nevasca::app
