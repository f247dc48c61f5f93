#include "io/contexts.hpp"
#include "io/json/keywords.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::io {

using namespace rules;

namespace {

QString allowedValues(Range range) {
    //: Two numbers. It ends a sentence such as “the number of rounds must be …”
    return range.lowest == range.highest
               ? QString::number(range.lowest)
               : SetupFaultText::tr("from %1 to %2").arg(range.lowest).arg(range.highest);
}

QString faultOfHouseRule(const Setup& setup) {
    const HouseRule rule = findBadHouseRule(setup).value();
    const QString key = QString::fromStdString(keyword(rule));
    if (describe(rule).notIn.contains(setup.mode)) {
        //: %1 is the fixed name of a house rule, such as fair_finish
        return SetupFaultText::tr("This mode does not allow the house rule “%1”.").arg(key);
    }
    //: %1 is the fixed name of a house rule, and %2 the message “from %1 to %2”
    return SetupFaultText::tr("The house rule “%1” must be %2.")
        .arg(key, allowedValues(describe(rule).values));
}

} // namespace

Problem explain(Refusal refusal) {
    using enum Refusal;
    switch (refusal) {
    case GameOver: return {"game_over", RefusalText::tr("The game is over.")};
    case DrawFirst:
        //: To take cards from a deck
        return {"draw_first", RefusalText::tr("Draw your three cards first.")};
    case TestUnderWay:
        //: A test is the roll of the dice that brings a card into the cabin
        return {"test_under_way", RefusalText::tr("Finish the test first.")};
    case BattleUnderWay: return {"battle_under_way", RefusalText::tr("Finish the battle first.")};
    case NoFailedTest: return {"no_failed_test", RefusalText::tr("This needs a failed test.")};
    case NoBattle: return {"no_battle", RefusalText::tr("There is no battle.")};
    case NoActionsLeft: return {"no_actions_left", RefusalText::tr("You have no actions left.")};
    case DeckExhausted:
        //: Discards are the pile of used cards beside a deck
        return {"deck_exhausted", RefusalText::tr("This deck and its discards are both empty.")};
    case NotInHand: return {"not_in_hand", RefusalText::tr("That card is not in your hand.")};
    case NotAnAlly:
        //: To summon is to put an Ally in the cabin
        return {"not_an_ally", RefusalText::tr("Only an Ally can be summoned.")};
    case NeedMoreFood:
        return {"need_more_food", RefusalText::tr("You need more Food than Allies in your cabin.")};
    case RoomForAlly:
        return {"room_for_ally",
                RefusalText::tr("There is room for another Ally, so none is replaced.")};
    case AllyNotInCabin:
        return {"ally_not_in_cabin", RefusalText::tr("That Ally is not in your cabin.")};
    case SameAlly:
        return {"same_ally", RefusalText::tr("An Ally can only replace a different one.")};
    case NotAnImprovement:
        //: To equip is to roll for a card, to bring it into the cabin
        return {"not_an_improvement",
                RefusalText::tr("Only an Animal, a Food or a Heat can be equipped.")};
    case NotFood:
        //: To store is to trade three cards of a dish for one Food in the cabin
        return {"not_food", RefusalText::tr("Only Food can be stored.")};
    case NeedThreeOfADish:
        //: A dish is one sort of Food, such as broth
        return {"need_three_of_a_dish", RefusalText::tr("You need three cards of this dish.")};
    case NoSuchSeat: return {"no_such_seat", RefusalText::tr("Nobody sits there.")};
    case OwnCabin: return {"own_cabin", RefusalText::tr("You cannot attack your own cabin.")};
    case NotANeighbour:
        return {"not_a_neighbour",
                RefusalText::tr("You can only attack the cabins next to yours.")};
    case AlreadyAttacked:
        return {"already_attacked",
                RefusalText::tr("You have already attacked this cabin this turn.")};
    case NothingToSteal:
        return {"nothing_to_steal", RefusalText::tr("This cabin has no Food to steal.")};
    case WeatherForbidsAttacks:
        return {"weather_forbids_attacks", RefusalText::tr("Nobody can attack in this Blizzard.")};
    case WeatherForbidsSpecials:
        return {"weather_forbids_specials",
                RefusalText::tr("Nobody can play Specials in this Blizzard.")};
    case WeatherForbidsHeat:
        //: A Heat card is turned face down to roll again
        return {"weather_forbids_heat",
                RefusalText::tr("Heat cannot be flipped in this Blizzard.")};
    case NotASpecial:
        //: A Special is a kind of card, used once
        return {"not_a_special", RefusalText::tr("Only a Special can be played.")};
    case WrongMoment:
        return {"wrong_moment", RefusalText::tr("This is not the moment for this Special.")};
    case NeedsTarget:
        //: The target is the player to attack
        return {"needs_target", RefusalText::tr("This Special needs a target.")};
    case NeedsDie: return {"needs_die", RefusalText::tr("This Special needs a die to roll again.")};
    case TakesNoTarget:
        //: The target is the player to attack
        return {"takes_no_target", RefusalText::tr("This Special takes no target.")};
    case TakesNoDie:
        //: “Die” is the singular of “dice”
        return {"takes_no_die", RefusalText::tr("This Special rolls no die.")};
    case NoSuchDie:
        //: Programs call the two dice 0 and 1
        return {"no_such_die", RefusalText::tr("The die must be 0 or 1.")};
    case WrongImprovement:
        return {"wrong_improvement",
                RefusalText::tr("This Special does not work for the card under test.")};
    case NoSpareRoll:
        //: A spare roll is one of a single die, left over from a Special
        return {"no_spare_roll", RefusalText::tr("You have no spare roll.")};
    case NoHeatReady: return {"no_heat_ready", RefusalText::tr("You have no face-up Heat.")};
    case TooManySpecials:
        //: A house rule is one that this table has added to the printed rules
        return {"too_many_specials",
                RefusalText::tr("House rule: you already hold as many Specials as you may.")};
    case LastFoodSafe:
        return {"last_food_safe", RefusalText::tr("House rule: a cabin's last Food is safe.")};
    }
    Q_UNREACHABLE();
}

Problem explain(UndoRefusal refusal) {
    using enum UndoRefusal;
    switch (refusal) {
    case NothingToUndo: return {"nothing_to_undo", RefusalText::tr("There is nothing to undo.")};
    case DiceRolled:
        return {"dice_rolled", RefusalText::tr("A roll of the dice cannot be undone.")};
    case CardDrawn: return {"card_drawn", RefusalText::tr("A drawn card cannot be put back.")};
    case TurnEnded: return {"turn_ended", RefusalText::tr("The end of a turn cannot be undone.")};
    case OtherSeat:
        return {"other_seat", RefusalText::tr("The decision has passed to another player.")};
    }
    Q_UNREACHABLE();
}

Problem explain(SetupFault fault, const Pack& pack, const Setup& setup) {
    using enum SetupFault;
    switch (fault) {
    case Players: return {"bad_players", SetupFaultText::tr("A game has two to four players.")};
    case Rounds:
        //: %1 is a number, or the message “from %1 to %2”
        return {"bad_rounds", SetupFaultText::tr("In this mode the number of rounds must be %1.")
                                  .arg(allowedValues(roundsAllowed(setup.mode)))};
    case Target:
        //: The target is the amount of Food that wins at once
        return {"bad_target",
                targetsAllowed(setup.mode).highest == 0
                    ? SetupFaultText::tr("This mode has no target of Food.")
                    //: The Food that wins at once. %1 is a number, or the message “from %1 to %2”
                    : SetupFaultText::tr("In this mode the target of Food must be %1.")
                          .arg(allowedValues(targetsAllowed(setup.mode)))};
    case FirstSeat:
        return {"bad_first", SetupFaultText::tr("The first player must be one of the seats.")};
    case TooFewCards:
        //: All three are numbers. Cabin cards are those of the deck of Animals, Heat and Allies
        return {
            "too_few_cards",
            SetupFaultText::tr("Dealing to %1 players takes %2 cabin cards, and the pack has %3.")
                .arg(setup.players)
                .arg(setup.players * setup.cardsDealt())
                .arg(pack.box().count(pack.cards(Deck::Cabin)))};
    case TooLittleWeather:
        //: Both are numbers, and %1 is at least 5
        return {
            "too_little_weather",
            SetupFaultText::tr("A game of %1 rounds takes %1 Blizzard cards, and the pack has %2.")
                .arg(setup.roundsToPlay())
                .arg(pack.weather().size())};
    case StackedInWrongDeck:
        //: The stack is the cards and dice that a program fixes in advance
        return {"impossible_stack", SetupFaultText::tr("The stack has a card in the wrong deck.")};
    case StackedTooManyCopies:
        //: The stack is the cards and dice that a program fixes in advance
        return {"impossible_stack",
                SetupFaultText::tr("The stack has more copies of a card than its deck.")};
    case StackedWeather:
        //: The stack is the cards and dice that a program fixes in advance
        return {"impossible_stack",
                SetupFaultText::tr("The stack has a weather card more than once.")};
    case StackedDie:
        //: The stack is the cards and dice that a program fixes in advance
        return {"impossible_stack",
                SetupFaultText::tr("The stack has a die that is not from 1 to 6.")};
    case HouseRule: return {"bad_house_rule", faultOfHouseRule(setup)};
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::io
