#pragma once

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/table.hpp>

#include <optional>

namespace nevasca::rules {

/// An exact chance: `favourable` out of `outcomes` equally likely ways for the dice to fall.
struct Odds {
    int favourable = 0;
    int outcomes = 1;

    bool certain() const { return favourable == outcomes; }
    bool impossible() const { return favourable == 0; }
    double probability() const { return static_cast<double>(favourable) / outcomes; }
    bool operator==(const Odds&) const = default;
};

Odds oneDieAtLeast(int total);
Odds twoDiceAtLeast(int total);
/// The odds that the attack is strictly higher, when its bonuses lead by `advantage`.
Odds attackWins(int advantage);

/// The chance that a legal command passes its test, or that its side wins the battle, if nobody
/// adds anything after it. Nothing for a command that involves neither. It reads no hand: it
/// steps the rules as far as the roll.
std::optional<Odds> oddsOf(const Pack& pack, const Table& table, const Command& command);

/// The odds that `attacker` beats `defender`, counting the Specials of any battle under way.
Odds oddsOfRaid(const Pack& pack, Table table, Seat attacker, Seat defender);

enum class ChanceType : std::uint8_t {
    None,
    Card,
    OneDie,
    BothDice,
    Battle, ///< two dice for the attacker, then two for the defender, unless someone is asked first
    Weather, ///< if a new round starts
};

struct ChanceNeeded {
    ChanceType type = ChanceType::None;
    Deck deck{}; ///< of a Card
};

/// Which random outcome a legal command may need.
ChanceNeeded chanceNeededBy(const Table& table, const Command& command);

} // namespace nevasca::rules
