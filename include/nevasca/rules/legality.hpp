#pragma once

// What may be done. It depends only on the table and on the hand of the seat to act, so a View
// is enough to ask.

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/effects.hpp>
#include <nevasca/rules/table.hpp>

#include <optional>
#include <vector>

namespace nevasca::rules {

enum class Refusal : std::uint8_t {
    GameOver,
    DrawFirst,
    TestUnderWay,
    BattleUnderWay,
    NoFailedTest,
    NoBattle,
    NoActionsLeft,
    DeckExhausted,
    NotInHand,
    NotAnAlly,
    NeedMoreFood,
    RoomForAlly,
    AllyNotInCabin,
    SameAlly,
    NotAnImprovement,
    NotFood,
    NeedThreeOfADish,
    NoSuchSeat,
    OwnCabin,
    NotANeighbour,
    AlreadyAttacked,
    NothingToSteal,
    WeatherForbidsAttacks,
    WeatherForbidsSpecials,
    WeatherForbidsHeat,
    NotASpecial,
    WrongMoment,
    NeedsTarget,
    NeedsDie,
    TakesNoTarget,
    TakesNoDie,
    NoSuchDie,
    WrongImprovement,
    NoSpareRoll,
    NoHeatReady,
    TooManySpecials,
    LastFoodSafe,
};

/// Why the seat to act, holding `hand`, may not give `command`; nothing if it may.
std::optional<Refusal> findRefusal(const Pack& pack, const Table& table, const Pile& hand,
                                   const Command& command);

/// Replaces the contents of `legal` with each possible command, once. A vector that is reused
/// stops allocating.
void listLegal(const Pack& pack, const Table& table, const Pile& hand, std::vector<Command>& legal);

/// Every command that could use `card`, legal or not, so that a refusal can be shown for each.
std::vector<Command> usesOf(const Pack& pack, const Table& table, CardId card);

/// Whether `deck` has a card to give, counting its discards.
inline bool canDrawFrom(const Table& table, Deck deck) {
    return table.deckSizes[deck] > 0 || table.topDiscards[deck].has_value();
}

/// Whether the seat whose turn it is may choose `deck`, when it may draw at all.
inline bool mayChoose(const Table& table, Deck deck) {
    const std::optional<int>& most = table.house.mostSpecials;
    const bool isFull = most && deck == Deck::Special && table.backs[table.turn][deck] >= *most;
    return canDrawFrom(table, deck) && !isFull;
}

/// Whether that cabin has Food that an attack may take.
inline bool hasLoot(const Table& table, Seat seat) {
    return table.cabins[seat].food() > (table.house.lastFoodSafe ? 1 : 0);
}

/// The Specials of `hand` that the weather allows.
inline CardSet usableSpecials(const Pack& pack, const Table& table, const Pile& hand) {
    return pack[table.weather()].forbidsSpecials ? CardSet{}
                                                 : hand.types() & pack.cards(Kind::Special);
}

/// The most that the seat whose turn it is can do about the dice of a failed test.
struct Rescues {
    int added = 0;    ///< to the total
    int dieRolls = 0; ///< of one die each
};

inline Rescues rescuesIn(const Pack& pack, const Table& table, const Pile& hand) {
    Rescues rescues{.dieRolls = table.test.spareRolls};
    for (const CardId card : usableSpecials(pack, table, hand)) {
        rescues.added += amountOf(pack[card], RollType::Test) * hand.count(card);
        rescues.dieRolls += powersOf(pack[card]).dieRolls * hand.count(card);
    }
    return rescues;
}

/// The Heat that the seat whose turn it is can still flip in this weather.
inline int usableHeat(const Pack& pack, const Table& table) {
    return pack[table.weather()].forbidsHeat ? 0 : table.cabins[table.turn].readyHeat();
}

/// Whether a battle waits for `seat` to play Specials or pass. Only card backs count, so that being
/// asked gives nothing away.
inline bool isAskedForSpecials(const Pack& pack, const Table& table, Seat seat) {
    return !pack[table.weather()].forbidsSpecials && table.backs[seat][Deck::Special] > 0;
}

} // namespace nevasca::rules
