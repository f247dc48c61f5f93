#pragma once

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/chance.hpp>
#include <nevasca/rules/result.hpp>

#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace nevasca::rules {

enum class DrawReason : std::uint8_t { OpeningHand, StartOfTurn, Action };

/// The only event with a secret.
struct Drew {
    Seat seat = 0;
    Deck deck{};
    DrawReason reason{};
    std::optional<CardId> card; ///< absent for all but `seat`
    bool operator==(const Drew&) const = default;
};

struct Reshuffled {
    Deck deck{};
    int cards = 0;
    bool operator==(const Reshuffled&) const = default;
};

struct DrawsLost {
    Seat seat = 0;
    int draws = 0;
    bool operator==(const DrawsLost&) const = default;
};

struct Rolled {
    Seat seat = 0;
    Dice dice{};                ///< both, as they now lie
    std::optional<int> onlyDie; ///< when the other one was left alone
    bool operator==(const Rolled&) const = default;
};

struct FirstChosen {
    Seat seat = 0;
    bool operator==(const FirstChosen&) const = default;
};

struct RoundStarted {
    int round = 0;
    WeatherId weather{};
    bool operator==(const RoundStarted&) const = default;
};

struct TurnStarted {
    Seat seat = 0;
    bool operator==(const TurnStarted&) const = default;
};

struct Summoned {
    Seat seat = 0;
    CardId card{};
    std::optional<CardId> replaced;
    bool operator==(const Summoned&) const = default;
};

struct Stored {
    Seat seat = 0;
    CardId card{};
    bool operator==(const Stored&) const = default;
};

struct TestStarted {
    Seat seat = 0;
    CardId card{};
    int difficulty = 0;
    bool operator==(const TestStarted&) const = default;
};

/// The total of a test, each time that it changes.
struct TestScored {
    Seat seat = 0;
    CardId card{};
    Sum sum;
    int difficulty = 0;
    bool operator==(const TestScored&) const = default;
};

struct SpecialPlayed {
    Seat seat = 0;
    CardId card{};
    bool operator==(const SpecialPlayed&) const = default;
};

struct SpareRollUsed {
    Seat seat = 0;
    bool operator==(const SpareRollUsed&) const = default;
};

struct HeatFlipped {
    Seat seat = 0;
    bool operator==(const HeatFlipped&) const = default;
};

struct Retried {
    Seat seat = 0;
    bool operator==(const Retried&) const = default;
};

struct Equipped {
    Seat seat = 0;
    CardId card{};
    bool operator==(const Equipped&) const = default;
};

struct GaveUp {
    Seat seat = 0;
    CardId card{};
    bool operator==(const GaveUp&) const = default;
};

struct BattleStarted {
    Seat attacker = 0;
    Seat defender = 0;
    bool operator==(const BattleStarted&) const = default;
};

struct Passed {
    Seat seat = 0;
    bool operator==(const Passed&) const = default;
};

struct BattleFought {
    Seat attacker = 0;
    Seat defender = 0;
    Sum attack;
    Sum defence;
    std::optional<CardId> stolen;
    bool operator==(const BattleFought&) const = default;
};

struct TurnEnded {
    Seat seat = 0;
    int heatRestored = 0;
    bool callsLastRound = false; ///< a fair finish has made this round the last
    bool operator==(const TurnEnded&) const = default;
};

struct GameEnded {
    Result result;
    bool operator==(const GameEnded&) const = default;
};

using Event = std::variant<Drew, Reshuffled, DrawsLost, Rolled, FirstChosen, RoundStarted,
                           TurnStarted, Summoned, Stored, TestStarted, TestScored, SpecialPlayed,
                           SpareRollUsed, HeatFlipped, Retried, Equipped, GaveUp, BattleStarted,
                           Passed, BattleFought, TurnEnded, GameEnded>;
using Events = std::vector<Event>;

/// `events` as `viewer` saw them; with no viewer, as an onlooker did.
Events seenBy(std::optional<Seat> viewer, std::span<const Event> events);

/// The random outcomes in these unfiltered events. Used as a Stack, they reproduce the events.
Stack outcomesIn(std::span<const Event> events);

} // namespace nevasca::rules
