#pragma once

#include <nevasca/rules/ids.hpp>

#include <optional>
#include <variant>

namespace nevasca::rules {

struct Draw {
    Deck deck{};
    bool operator==(const Draw&) const = default;
};

struct Summon {
    CardId card{};
    bool operator==(const Summon&) const = default;
};

/// Summons `card` in place of the Ally `old`.
struct Replace {
    CardId card{};
    CardId old{};
    bool operator==(const Replace&) const = default;
};

struct Equip {
    CardId card{};
    bool operator==(const Equip&) const = default;
};

struct Store {
    CardId card{};
    bool operator==(const Store&) const = default;
};

struct Attack {
    Seat target = 0;
    bool operator==(const Attack&) const = default;
};

/// Plays a Special that needs no target.
struct Play {
    CardId card{};
    bool operator==(const Play&) const = default;
};

/// A Special that starts a free attack.
struct PlayOnSeat {
    CardId card{};
    Seat target = 0;
    bool operator==(const PlayOnSeat&) const = default;
};

/// A Special that rolls die 0 or 1 again.
struct PlayOnDie {
    CardId card{};
    int die = 0;
    bool operator==(const PlayOnDie&) const = default;
};

/// Uses a spare roll on die 0 or 1.
struct Reroll {
    int die = 0;
    bool operator==(const Reroll&) const = default;
};

struct FlipHeat {
    bool operator==(const FlipHeat&) const = default;
};

struct Retry {
    bool operator==(const Retry&) const = default;
};

struct GiveUp {
    bool operator==(const GiveUp&) const = default;
};

/// Plays no more Specials in this battle.
struct Pass {
    bool operator==(const Pass&) const = default;
};

struct EndTurn {
    bool operator==(const EndTurn&) const = default;
};

/// A decision of the seat to act.
using Command = std::variant<Draw, Summon, Replace, Equip, Store, Attack, Play, PlayOnSeat,
                             PlayOnDie, Reroll, FlipHeat, Retry, GiveUp, Pass, EndTurn>;

/// The card that `command` takes from the hand, if it takes one.
inline std::optional<CardId> cardOf(const Command& command) {
    return std::visit(
        Overloaded{
            [](OneOf<Summon, Replace, Equip, Store, Play, PlayOnSeat, PlayOnDie> auto order) {
                return std::optional{order.card};
            },
            [](OneOf<Draw, Attack, Reroll, FlipHeat, Retry, GiveUp, Pass, EndTurn> auto) {
                return std::optional<CardId>{};
            },
        },
        command);
}

} // namespace nevasca::rules
