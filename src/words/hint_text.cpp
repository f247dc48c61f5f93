#include "words/hint_text.hpp"

#include "words/contexts.hpp"

#include <QLocale>

#include <algorithm>

namespace nevasca::words {

using namespace rules;
namespace purpose = bots::purpose;
namespace drawback = bots::drawback;

namespace {

/// The first half of the sentence, with no full stop.
class PurposeWriter {
public:
    PurposeWriter(const Wording& words, const Table& table, const Command& move)
        : words_(words), table_(table), move_(move) {}

    //: This and the like open a hint, and have no full stop. They follow the name of a move.
    QString operator()(purpose::Wins /*wins*/) const { return HintText::tr("That wins the game"); }
    QString operator()(purpose::CallsLastRound /*calls*/) const {
        return HintText::tr("That makes this round the last");
    }
    QString operator()(purpose::Forced /*forced*/) const {
        return table_.phase == Phase::Test ? HintText::tr("You have no way left to save this test")
                                           : HintText::tr("It is all that you can still do");
    }
    QString operator()(purpose::NothingHelps /*nothing*/) const {
        return HintText::tr("Nothing else is worth its price now");
    }

    QString operator()(const purpose::Passes& passes) const {
        const QString odds = oddsOfTest(passes);
        //: %1 is a clause, such as "The chance of passing is 58%"
        return passes.winsGame ? HintText::tr("%1, and this Food wins the game").arg(odds) : odds;
    }

    QString operator()(purpose::Stores stores) const {
        return stores.winsGame ? HintText::tr("This Food needs no test, and it wins the game")
                               : HintText::tr("Three of a dish are a sure Food, with no test");
    }

    QString operator()(const purpose::Steals& steals) const {
        const QString odds =
            steals.specials.empty()
                //: %1 is a chance, as are the numbers after "is" or "has" in other hints
                ? HintText::tr("The chance of stealing is %1").arg(percent(steals.alone))
                //: %3 is one or more cards
                : HintText::tr("The chance of stealing is %1, or %2 with %3")
                      .arg(percent(steals.alone), percent(steals.withSpecials),
                           listOf(namesOf(steals.specials)));
        const QString target = words_.name(steals.target);
        switch (steals.stakes) {
        case purpose::Steals::Stakes::Food: break;
        case purpose::Steals::Stakes::WinsGame:
            return HintText::tr("%1, and this Food wins the game").arg(odds);
        case purpose::Steals::Stakes::OneFromWinning:
            //: %1 is a clause, such as "The chance of stealing is 44%", and %2 a player
            return HintText::tr("%1, and %2 is one Food from winning").arg(odds, target);
        case purpose::Steals::Stakes::Leader:
            //: %1 is a clause, such as "The chance of stealing is 44%", and %2 a player
            return HintText::tr("%1, and %2 is in the lead").arg(odds, target);
        }
        //: %1 is a clause, such as "The chance of stealing is 44%", and %2 a player
        return HintText::tr("%1, and %2 loses the Food that you gain").arg(odds, target);
    }

    QString operator()(purpose::Shifts shifts) const {
        return (defends() ? HintText::tr("Your chance of keeping the Food goes from %1 to %2")
                          : HintText::tr("Your chance of stealing a Food goes from %1 to %2"))
            .arg(percent(shifts.from), percent(shifts.to));
    }

    QString operator()(const purpose::Stands& stands) const {
        const QString chance = percent(stands.chance);
        if (stands.kept) {
            //: %1 is a card, and %2 the chance of winning this raid
            return HintText::tr("Keep %1 for another battle, since your chance is %2 without it")
                .arg(words_.name(*stands.kept), chance);
        }
        return (defends()
                    ? HintText::tr("No card of yours adds to your %1 chance of keeping the Food")
                    : HintText::tr("No card of yours adds to your %1 chance of stealing"))
            .arg(chance);
    }

    QString operator()(const purpose::Improves& improves) const {
        QString roll = nameOf(improves.roll);
        if (improves.roll.inCalmWeather) {
            //: %1 is a roll, such as "your raid on Bia"
            roll = HintText::tr("%1, the Blizzard aside,").arg(roll);
        }
        const QString from = percent(improves.from);
        const QString to = percent(improves.to);
        if (!improves.test) {
            //: %1 is a roll, such as "your raid on Bia"; %2 and %3 are chances
            return HintText::tr("With this Ally, %1 goes from %2 to %3").arg(roll, from, to);
        }
        //: %2 is a roll, such as "your raid on Bia"; the others are chances
        return HintText::tr("If its test succeeds (%1), %2 goes from %3 to %4")
            .arg(percent(*improves.test), roll, from, to);
    }

    QString operator()(purpose::BreaksTie /*tie*/) const {
        return HintText::tr("If the Food ends level, whoever has the most Improvements wins");
    }
    QString operator()(purpose::Joins /*joins*/) const {
        return HintText::tr("An Ally needs no test, and no raid can take it");
    }

    QString operator()(purpose::Collects collects) const {
        return (collects.copies == cardsToStore
                    ? HintText::tr(
                          "It may make three of a dish (%1), which you can store with no test")
                    : HintText::tr("It may make a pair (%1), and three of a dish need no test"))
            .arg(percent(collects.chance));
    }

    QString operator()(purpose::Supplies supplies) const {
        return (supplies.held == 0
                    ? HintText::tr("Your hand has no Food, and your chance of equipping one is %1")
                    : HintText::tr("It gives you another Food to try, and your chance of equipping "
                                   "it is %1"))
            .arg(percent(supplies.test));
    }

    QString operator()(const purpose::Seeks& seeks) const {
        QStringList hopes;
        for (const purpose::Hope& hope : seeks.hopes) {
            hopes << QString{"%1 (%2)"}.arg(nameOf(hope.find), percent(hope.chance));
        }
        //: %1 and %2 are sorts of card, such as "a free raid (16%)"
        const QString either =
            hopes.size() > 1 ? HintText::tr("%1 or %2").arg(hopes[0], hopes[1]) : hopes[0];
        if (seeks.hopes.front().find >= purpose::Hope::Find::FreeRaid) {
            //: %1 is one or two sorts of card, such as "a free raid (16%)"
            return HintText::tr("Specials take no action to play, and this may be %1").arg(either);
        }
        //: %1 is one or two sorts of card, such as "a Heat for second rolls (25%)"
        return HintText::tr("What you build lasts all game, and this may be %1").arg(either);
    }

    QString operator()(const purpose::Saves& saves) const {
        const QString special = words_.name(saves.special);
        if (saves.to > saves.from) {
            //: %1 is a card
            return HintText::tr("Keep %1, which lifts a test for Food from %2 to %3")
                .arg(special, percent(saves.from), percent(saves.to));
        }
        //: %1 is a card
        return (table_.phase == Phase::Test ? HintText::tr("Keep %1 for a later test")
                                            : HintText::tr("Keep %1 for a later battle"))
            .arg(special);
    }

    QString operator()(const purpose::MovesOn& on) const {
        //: %1 is a move, such as "Raid Bia"
        return HintText::tr("The turn is better spent on “%1”").arg(words_.command(on.next));
    }

private:
    bool defends() const { return table_.phase == Phase::Defend; }
    static QString listOf(const QStringList& items) { return QLocale{}.createSeparatedList(items); }

    /// Such as "Snowball ×2".
    QStringList namesOf(const std::vector<CardId>& cards) const {
        QStringList names;
        for (const CardId card : cards) {
            const auto copies = std::ranges::count(cards, card);
            const QString name =
                words_.name(card) + (copies > 1 ? QString{"\u00a0×%1"}.arg(copies) : QString{});
            //: After "with". %1 is a card of any gender, of which the hint's move plays another
            //: copy.
            names << (card == cardOf(move_) ? HintText::tr("%1 again").arg(name) : name);
        }
        names.removeDuplicates();
        return names;
    }

    QString oddsOfTest(const purpose::Passes& passes) const {
        if (passes.reserve.empty()) {
            if (passes.alone == 0) {
                return HintText::tr("It is not enough alone, but it keeps the test going");
            }
            return passes.alone == 1
                       ? HintText::tr("The test is then sure to succeed")
                       : HintText::tr("The chance of passing is %1").arg(percent(passes.alone));
        }
        QStringList means = namesOf(passes.reserve.specials);
        if (passes.reserve.heat > 0) {
            //: In a list of what could rescue a test, after "with". %n is how many Heat cards.
            means << HintText::tr("%n Heat", nullptr, passes.reserve.heat);
        }
        if (passes.reserve.spareRolls) {
            //: In a list of what could rescue a test, after "with"
            means.prepend(HintText::tr("the spare roll"));
        }
        if (passes.alone == 0) {
            //: %1 is one or more cards, and %2 a chance
            return HintText::tr("It is not enough alone, but with %1 the chance is %2")
                .arg(listOf(means), percent(passes.withReserve));
        }
        //: %3 is one or more cards, to be used only if the roll fails
        return HintText::tr("The chance of passing is %1, or %2 with %3 to fall back on")
            .arg(percent(passes.alone), percent(passes.withReserve), listOf(means));
    }

    QString nameOf(const purpose::LaterRoll& roll) const {
        switch (roll.type) {
        //: A roll, as in "With this Ally, your raid on Bia goes from 44% to 56%"
        case RollType::Attack: return HintText::tr("your raid on %1").arg(words_.name(roll.rival));
        case RollType::Defence:
            return HintText::tr("your defence against %1").arg(words_.name(roll.rival));
        case RollType::Test: break;
        }
        if (words_.rules()[roll.card].kind != Kind::Food) {
            //: %1 is a card
            return HintText::tr("your test for %1").arg(words_.name(roll.card));
        }
        return roll.withHeat ? HintText::tr("a test for Food with all your Heat")
                             : HintText::tr("your next test for Food");
    }

    static QString nameOf(purpose::Hope::Find find) {
        using enum purpose::Hope::Find;
        switch (find) {
        //: This and the next six follow "may be"
        case Animal: return HintText::tr("an Animal for raids or defence");
        case Heat: return HintText::tr("a Heat for second rolls");
        case Ally: return HintText::tr("an Ally, who needs no test");
        case FreeRaid: return HintText::tr("a free raid");
        case Rescue: return HintText::tr("a rescue for a failed Food test");
        case Guard: return HintText::tr("a guard for your Food");
        case Boost: return HintText::tr("a boost for a raid");
        }
        Q_UNREACHABLE();
    }

    const Wording& words_;
    const Table& table_;
    const Command& move_;
};

/// The second half of the sentence, with no full stop.
class DrawbackWriter {
public:
    DrawbackWriter(const Wording& words, const Table& table, const Command& other)
        : words_(words), table_(table), other_(other), move_(words.command(other)) {}

    QString operator()(drawback::CanWait /*wait*/) const {
        //: This and the like end a hint, and have no full stop. %1 is a worse move, as "Raid Bia".
        return (table_.phase == Phase::Test ? HintText::tr("“%1” can wait until it is needed")
                                            : HintText::tr("“%1” can come afterwards"))
            .arg(move_);
    }
    QString operator()(drawback::Unlikely unlikely) const {
        if (unlikely.chance == 0) {
            return HintText::tr("“%1” cannot succeed by itself").arg(move_);
        }
        return (std::holds_alternative<Equip>(other_)
                    ? HintText::tr("“%1” has a chance of only %2 on the first roll")
                    : HintText::tr("“%1” has a chance of only %2"))
            .arg(move_, percent(unlikely.chance));
    }
    QString operator()(drawback::SpendsCard spends) const {
        return HintText::tr("“%1” has a chance of %2, but uses up a card that is better kept")
            .arg(move_, percent(spends.chance));
    }
    QString operator()(drawback::TooSoon soon) const {
        //: After "Keep Snowball for another battle;". %1 is the chance that playing it would give.
        return HintText::tr("reaching %1 now is not worth the card").arg(percent(soon.chance));
    }
    QString operator()(drawback::HoldsBack /*holds*/) const {
        //: After "Your chance of stealing a Food goes from 44% to 56%;"
        return HintText::tr("that is worth more than keeping the card");
    }
    QString operator()(drawback::CostsAction costs) const {
        return HintText::tr("“%1” has a chance of %2, but costs an action")
            .arg(move_, percent(costs.chance));
    }
    QString operator()(drawback::GainsLittle gains) const {
        //: %3 is the card that the test is for
        return HintText::tr("“%1” has a chance of %2, but would only bring %3")
            .arg(move_, percent(gains.chance), words_.name(gains.tested));
    }
    QString operator()(drawback::BreaksSet breaks) const {
        return (breaks.held == cardsToStore
                    ? HintText::tr("“%1” would break up three that you can store")
                    : HintText::tr("“%1” would break up a pair that could become three"))
            .arg(move_);
    }
    QString operator()(drawback::PoorerTarget poorer) const {
        return HintText::tr("“%1” hurts someone with only %n Food", nullptr, poorer.food)
            .arg(move_);
    }
    QString operator()(drawback::AlreadyHeld already) const {
        //: %1 is the name of a deck. %n is at least 2.
        return HintText::tr("you already hold %n card(s) from the %1 deck", nullptr, already.held)
            .arg(nameOf(std::get<Draw>(other_).deck));
    }
    QString operator()(drawback::HardTest hard) const {
        //: %1 is a chance
        return HintText::tr("one more Food card would pass its test only %1 of the time")
            .arg(percent(hard.chance));
    }
    QString operator()(drawback::SeldomThree seldom) const {
        //: %1 is a chance
        return HintText::tr("a Food card would make three of a dish only %1 of the time")
            .arg(percent(seldom.chance));
    }
    QString operator()(drawback::Exposed exposed) const {
        //: %1 goes for Food, %2 is a player, and %3 a chance
        return HintText::tr(
                   "it is early for “%1”, as a raid by %2 would steal the Food %3 of the time")
            .arg(move_, words_.name(exposed.rival), percent(exposed.chance));
    }
    QString operator()(drawback::TakesNothing nothing) const {
        //: %2 is a player
        return HintText::tr("“%1” would take nothing from %2")
            .arg(move_, words_.name(nothing.rival));
    }
    QString operator()(drawback::OnlyDraws /*draws*/) const {
        return HintText::tr("a draw would use up an action and add nothing to your cabin");
    }
    QString operator()(drawback::BringsNoFood /*none*/) const {
        return HintText::tr("“%1” brings no Food").arg(move_);
    }
    QString operator()(drawback::LosesCard loses) const {
        //: %1 is a card
        return HintText::tr("giving up would lose %1").arg(words_.name(loses.tested));
    }
    QString operator()(drawback::WastesActions wastes) const {
        return HintText::tr("ending the turn would waste %n action(s)", nullptr, wastes.actions);
    }
    QString operator()(drawback::Estimated estimated) const {
        const int points = qRound(estimated.cost * 100);
        return (points == 0 ? HintText::tr("“%1” is slightly worse")
                            : HintText::tr("“%1” would cost about %n point(s) of winning chance",
                                           nullptr, points))
            .arg(move_);
    }

private:
    const Wording& words_;
    const Table& table_;
    const Command& other_;
    QString move_;
};

} // namespace

QString sentenceFor(const bots::Reason& reason, const Wording& words, const Table& table) {
    const QString purpose = std::visit(PurposeWriter{words, table, reason.move}, reason.purpose);
    if (!reason.contrast) {
        //: A hint: what the move is for
        return HintText::tr("%1.").arg(purpose);
    }
    const auto& [other, drawback] = *reason.contrast;
    //: A hint: what the move is for, and why another is worse
    return HintText::tr("%1; %2.").arg(purpose,
                                       std::visit(DrawbackWriter{words, table, other}, drawback));
}

QString hintFor(const bots::Coaching& coaching, const Wording& words, const Table& table) {
    QString hint = sentenceFor(coaching.reason, words, table);
    if (coaching.asGood == Command{Pass{}}) {
        hint += u' ' + HintText::tr("Keeping the card is about as good.");
    } else if (coaching.asGood) {
        //: %1 is another move, such as "Raid Bia"
        hint += u' ' + HintText::tr("“%1” is about as good.").arg(words.command(*coaching.asGood));
    }
    return hint;
}

} // namespace nevasca::words
