#include "io/tr.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::io {

using namespace rules;

namespace {

QString allowedValues(Range range) {
    return range.lowest == range.highest
               ? QString::number(range.lowest)
               : Tr::tr("from %1 to %2").arg(range.lowest).arg(range.highest);
}

} // namespace

Problem explain(Refusal refusal) {
    using enum Refusal;
    switch (refusal) {
    case GameOver: return {"game_over", Tr::tr("The game is over.")};
    case DrawFirst: return {"draw_first", Tr::tr("Draw your three cards first.")};
    case TestUnderWay: return {"test_under_way", Tr::tr("Finish the test first.")};
    case BattleUnderWay: return {"battle_under_way", Tr::tr("Finish the battle first.")};
    case NoFailedTest: return {"no_failed_test", Tr::tr("This needs a failed test.")};
    case NoBattle: return {"no_battle", Tr::tr("There is no battle.")};
    case NoActionsLeft: return {"no_actions_left", Tr::tr("You have no actions left.")};
    case DeckExhausted:
        return {"deck_exhausted", Tr::tr("This deck and its discards are both empty.")};
    case NotInHand: return {"not_in_hand", Tr::tr("That card is not in your hand.")};
    case NotAnAlly: return {"not_an_ally", Tr::tr("Only an Ally can be summoned.")};
    case NeedMoreFood:
        return {"need_more_food", Tr::tr("You need more Food than Allies in your cabin.")};
    case RoomForAlly:
        return {"room_for_ally", Tr::tr("There is room for another Ally, so none is replaced.")};
    case AllyNotInCabin: return {"ally_not_in_cabin", Tr::tr("That Ally is not in your cabin.")};
    case SameAlly: return {"same_ally", Tr::tr("An Ally can only replace a different one.")};
    case NotAnImprovement:
        return {"not_an_improvement", Tr::tr("Only an Animal, a Food or a Heat can be equipped.")};
    case NotFood: return {"not_food", Tr::tr("Only Food can be stored.")};
    case NeedThreeOfADish:
        return {"need_three_of_a_dish", Tr::tr("You need three cards of this dish.")};
    case NoSuchSeat: return {"no_such_seat", Tr::tr("Nobody sits there.")};
    case OwnCabin: return {"own_cabin", Tr::tr("You cannot attack your own cabin.")};
    case NotANeighbour:
        return {"not_a_neighbour", Tr::tr("You can only attack the cabins next to yours.")};
    case AlreadyAttacked:
        return {"already_attacked", Tr::tr("You have already attacked this cabin this turn.")};
    case NothingToSteal: return {"nothing_to_steal", Tr::tr("This cabin has no Food to steal.")};
    case WeatherForbidsAttacks:
        return {"weather_forbids_attacks", Tr::tr("Nobody can attack in this weather.")};
    case WeatherForbidsSpecials:
        return {"weather_forbids_specials", Tr::tr("Nobody can play Specials in this weather.")};
    case WeatherForbidsHeat:
        return {"weather_forbids_heat", Tr::tr("Heat cannot be flipped in this weather.")};
    case NotASpecial: return {"not_a_special", Tr::tr("Only a Special can be played.")};
    case WrongMoment: return {"wrong_moment", Tr::tr("This is not the moment for this Special.")};
    case NeedsTarget: return {"needs_target", Tr::tr("This Special needs a target.")};
    case NeedsDie: return {"needs_die", Tr::tr("This Special needs a die to roll again.")};
    case TakesNoTarget: return {"takes_no_target", Tr::tr("This Special takes no target.")};
    case TakesNoDie: return {"takes_no_die", Tr::tr("This Special rolls no die.")};
    case NoSuchDie: return {"no_such_die", Tr::tr("The die must be 0 or 1.")};
    case WrongImprovement:
        return {"wrong_improvement", Tr::tr("This Special does not work for the card under test.")};
    case NoSpareRoll: return {"no_spare_roll", Tr::tr("You have no spare roll.")};
    case NoHeatReady: return {"no_heat_ready", Tr::tr("You have no face-up Heat.")};
    }
    Q_UNREACHABLE();
}

Problem explain(UndoRefusal refusal) {
    using enum UndoRefusal;
    switch (refusal) {
    case NothingToUndo: return {"nothing_to_undo", Tr::tr("There is nothing to undo.")};
    case DiceRolled: return {"dice_rolled", Tr::tr("A roll of the dice cannot be undone.")};
    case CardDrawn: return {"card_drawn", Tr::tr("A drawn card cannot be put back.")};
    case TurnEnded: return {"turn_ended", Tr::tr("The end of a turn cannot be undone.")};
    case OtherSeat: return {"other_seat", Tr::tr("The decision has passed to another player.")};
    }
    Q_UNREACHABLE();
}

Problem explain(SetupFault fault, const Pack& pack, const Setup& setup) {
    using enum SetupFault;
    switch (fault) {
    case Players: return {"bad_players", Tr::tr("A game has two to four players.")};
    case Rounds:
        return {"bad_rounds", Tr::tr("In this mode the number of rounds must be %1.")
                                  .arg(allowedValues(roundsAllowed(setup.mode)))};
    case Target:
        return {"bad_target", targetsAllowed(setup.mode).highest == 0
                                  ? Tr::tr("This mode has no target of Food.")
                                  : Tr::tr("In this mode the target of Food must be %1.")
                                        .arg(allowedValues(targetsAllowed(setup.mode)))};
    case FirstSeat: return {"bad_first", Tr::tr("The first player must be one of the seats.")};
    case TooFewCards:
        return {"too_few_cards",
                Tr::tr("Dealing to %1 players takes %2 cabin cards, and the pack has %3.")
                    .arg(setup.players)
                    .arg(setup.players * openingHandSize)
                    .arg(pack.box().count(pack.cards(Deck::Cabin)))};
    case TooLittleWeather:
        return {"too_little_weather",
                Tr::tr("A game of %1 rounds takes %1 weather cards, and the pack has %2.")
                    .arg(setup.roundsToPlay())
                    .arg(pack.weather().size())};
    case StackedInWrongDeck:
        return {"impossible_stack", Tr::tr("The stack has a card in the wrong deck.")};
    case StackedTooManyCopies:
        return {"impossible_stack", Tr::tr("The stack has more copies of a card than its deck.")};
    case StackedWeather:
        return {"impossible_stack", Tr::tr("The stack has a weather card more than once.")};
    case StackedDie:
        return {"impossible_stack", Tr::tr("The stack has a die that is not from 1 to 6.")};
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::io
