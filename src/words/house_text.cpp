#include "words/house_text.hpp"

#include "words/card_text.hpp"
#include "words/contexts.hpp"

#include <QLocale>

namespace nevasca::words {

using namespace rules;

namespace {

struct HouseRuleWords {
    QString icon;
    QString name;
    QString explanation;
    QString without{};
};

HouseRuleWords wordsFor(HouseRule rule) {
    switch (rule) {
    case HouseRule::FoodToWin:
        return {"food", HouseText::tr("Food to win"),
                HouseText::tr("Less Food makes a shorter game.")};
    case HouseRule::OpeningHand:
        return {"cabin", HouseText::tr("Opening hand"),
                HouseText::tr("How many cabin cards each player starts with.")};
    case HouseRule::FirstDifficulty:
        //: The total that the dice must reach for the first card of a type
        return {
            "test", HouseText::tr("First test"),
            HouseText::tr(
                "What the first card of a type takes. Each further one takes 1 more, up to 12.")};
    case HouseRule::MostSpecials:
        //: The greatest number of Specials that a player may hold
        return {"special", HouseText::tr("Most Specials in hand"),
                HouseText::tr("Whoever holds this many cannot draw another.")};
    case HouseRule::FuryCounts:
        //: The Rune of Fury counts as the turn's attack on that player
        return {"free_attack", HouseText::tr("The Fury counts"),
                HouseText::tr("Nobody is raided twice in a turn, even with a Rune of Fury."),
                HouseText::tr("A Rune of Fury may raid someone who was already raided.")};
    case HouseRule::LastFoodSafe:
        return {"defence", HouseText::tr("The last Food is safe"),
                HouseText::tr("A cabin with only one Food cannot be raided."),
                HouseText::tr("Even a cabin's only Food can be stolen.")};
    case HouseRule::FairFinish:
        return {"crown", HouseText::tr("Fair finish"),
                HouseText::tr("Ending a turn with the winning Food makes this round the last. Then "
                              "the most Food wins."),
                HouseText::tr("Ending a turn with the winning Food wins at once.")};
    case HouseRule::Help:
        //: A noun: a bonus that a small child gets on the dice
        return {"boost", HouseText::tr("Help"),
                HouseText::tr("Added to this player's tests and defence, in any Blizzard.")};
    }
    Q_UNREACHABLE();
}

QString helpedSeats(const HouseRules& house, const QStringList& names) {
    QStringList helped;
    for (Seat seat = 0; seat < names.size(); ++seat) {
        if (house.help[seat] > 0) {
            helped << names[seat] + " (" + signedNumber(house.help[seat]) + ")";
        }
    }
    return QLocale{}.createSeparatedList(helped);
}

} // namespace

QString nameOf(storage::Preset preset) {
    switch (preset) {
    //: The rules as the box has them, with no house rules
    case storage::Preset::Printed: return HouseText::tr("As printed");
    case storage::Preset::Quick: return HouseText::tr("Quick game");
    case storage::Preset::SmallChildren: return HouseText::tr("With small children");
    //: House rules under which going first or last matters less
    case storage::Preset::EvenSeats: return HouseText::tr("Even seats");
    //: House rules that the players choose one by one
    case storage::Preset::Own: return HouseText::tr("Our own…");
    }
    Q_UNREACHABLE();
}

QString nameOf(HouseRule rule) { return wordsFor(rule).name; }

QString explanationOf(HouseRule rule) { return wordsFor(rule).explanation; }

QString explanationWithout(HouseRule rule) { return wordsFor(rule).without; }
QString iconOf(HouseRule rule) { return wordsFor(rule).icon; }

QString sentenceFor(HouseRule rule, const HouseRules& house, const QStringList& names) {
    switch (rule) {
    case HouseRule::FoodToWin:
        //: %1 is 3, 4 or 5
        return HouseText::tr("It takes only %1 Food to win.").arg(house.foodToWin.value());
    case HouseRule::OpeningHand:
        return house.openingHand == 0 ? HouseText::tr("Everyone starts with no cards.")
                                      : HouseText::tr("Everyone starts with %n cabin card(s).",
                                                      nullptr, house.openingHand.value());
    case HouseRule::FirstDifficulty:
        //: %1 is the total that the dice must reach
        return HouseText::tr(
                   "The first card of a type takes %1, and each further one takes 1 more.")
            .arg(house.firstDifficulty.value());
    case HouseRule::MostSpecials:
        //: %1 is 2 or more
        return HouseText::tr("Whoever holds %1 Specials cannot draw another.")
            .arg(house.mostSpecials.value());
    case HouseRule::Help:
        //: %1 is a list of players, each with a bonus: "Ana (+2) and Bia (+1)"
        return HouseText::tr("Help in tests and defence: %1.").arg(helpedSeats(house, names));
    case HouseRule::FuryCounts:
    case HouseRule::LastFoodSafe:
    case HouseRule::FairFinish: break;
    }
    return explanationOf(rule);
}

QStringList sentencesFor(const HouseRules& house, const QStringList& names) {
    QStringList sentences;
    for (const HouseRule rule : rulesOn(house)) {
        sentences << sentenceFor(rule, house, names);
    }
    return sentences;
}

} // namespace nevasca::words
