#pragma once

#include "plan.hpp"

namespace nevasca::bots {

/// What the plan's move is for, when the choice was between it and `other`.
Purpose purposeOf(Plan& plan, const std::optional<rules::Command>& other);

/// Why `other` is worse than the plan's move, by `cost` of a win.
Drawback drawbackOf(const rules::Command& other, double cost, Plan& plan, const Purpose& purpose);

/// Whom the command attacks, if it starts a battle.
std::optional<rules::Seat> targetOf(const rules::Command& command);

/// The chance that a Food draw leaves `copies` of its dish in hand, besides whole sets.
double chanceOfCollecting(const rules::Pack& pack, const Belief& belief, int copies);

/// Whether the command tests one of two or three cards of a dish, which could be stored.
bool breaksSet(const rules::Pack& pack, const rules::Pile& hand, const rules::Command& command);

/// The chance that one roll passes the seat's next test for Food. The pack must have Food.
double chanceOfNextFood(const rules::Pack& pack, const rules::Table& table);

} // namespace nevasca::bots
