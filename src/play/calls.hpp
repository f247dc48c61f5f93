// Which cards answer a Call. This is presentation: each answer is a list of ordinary commands.
#pragma once

#include "play/gesture.hpp"

#include <span>
#include <vector>

namespace nevasca::play {

/// The commands that the seat to act gives, in order; none if `hand` has nothing for that purpose.
/// A call for a Rune always ends the defence, so it alone is answered even with no card.
std::vector<rules::Command> answerTo(Call call, const rules::Pack& pack, const rules::Table& table,
                                     const rules::Pile& hand,
                                     std::span<const rules::CardId> aside = {});

/// The purpose that `command` serves, if it can be called for at all.
std::optional<Call> callFor(const rules::Command& command, const rules::Pack& pack,
                            const rules::Table& table, std::span<const rules::CardId> aside);

/// The chance that a legal command wins its test or battle, if any spare rolls are used well.
std::optional<double> chanceOf(const rules::Command& command, const rules::Pack& pack,
                               const rules::Table& table);

} // namespace nevasca::play
