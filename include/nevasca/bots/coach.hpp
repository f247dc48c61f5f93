// Why a move is good. The ranking chooses the move, and the rules say which reason is true of it.
#pragma once

#include <nevasca/bots/ranking.hpp>

#include <optional>

namespace nevasca::bots {

enum class Purpose : std::uint8_t {
    None,   ///< no true reason fits
    Forced, ///< no other command is legal
    Wins,
    WinsAtEndOfTurn,
    CallsLastRound,

    // Draws
    SavesUpSpecials,
    SpecialsAreFree,
    CompletesSet, ///< the hand has a pair whose third card can be drawn
    HasRescue,    ///< a Special in hand can save a test for Food in this weather
    HasNoFood,
    CollectsSets,

    // Food. The chances are of passing the test, with the best use of the hand and the Heat.
    Stores,
    TestsFood, ///< with nothing to save a bad roll
    TestsWithHelp,
    SavesTest,
    Rescues,
    Retries,
    HeatIsFree,
    SpareRollIsFree,
    RetryCostsAction,

    // What a card does once it is in the cabin
    Strengthens,
    Guards,
    EasesFood,
    Warms,
    Lasts,
    BreaksTie,
    NeedsNoTest,

    // Raids. The chances are of winning the battle, if the player adds nothing more.
    StopsWinner,
    RaidsLeader,
    RaidIsFree,
    CountsTwice,
    Steals,
    StealsIfUnanswered,
    Defends,

    // The card could be played now, and the player has another turn to come.
    KeepsForFood,
    KeepsForLater,
};

struct Reason {
    rules::Command move;
    Purpose purpose = Purpose::None;
    std::optional<double> chance{}; ///< exact
    std::optional<rules::CardId> kept{};
};

struct Coaching {
    Reason reason; ///< for the best move
    Ranking ranking;
};

/// `move` must be legal, and `view` that of the seat to act.
Reason explain(const rules::Pack& pack, const rules::View& view, const rules::Command& move);

/// As rank(), with the reason for its first move.
Coaching coach(const rules::Pack& pack, const rules::View& view, const Effort& effort);

} // namespace nevasca::bots
