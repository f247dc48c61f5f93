#pragma once

#include "belief.hpp"

#include <nevasca/rules/chance.hpp>
#include <nevasca/rules/command.hpp>

#include <functional>

namespace nevasca::bots {

/// Enumerates the random outcomes of a command. The rules carry it out; this only chooses the cards
/// and dice, one for each group of equivalent outcomes.
class Outcomes {
public:
    using Visitor = std::function<void(const Belief& after, float probability)>;

    explicit Outcomes(const rules::Pack& pack);

    /// The probabilities add up to 1. `visit` may call this again.
    void forEach(const Belief& before, const rules::Command& command, const Visitor& visit);

    /// The first card of the pack that differs from `card` only in name. Each dish is its own.
    rules::CardId twinOf(rules::CardId card) const { return twins_[card]; }

private:
    struct Trial {
        const Belief& before;
        const rules::Command& command;
        const Visitor& visit;
    };

    Belief carryOut(const Trial& trial);
    void drawEachCard(const Trial& trial, rules::Deck deck);
    void rollBothDice(const Trial& trial);
    void rollOneDie(const Trial& trial);
    void winAndLose(const Trial& trial);
    void revealEachWeather(const Trial& trial);

    const rules::Pack& pack_;
    rules::KeyedArray<rules::CardId, rules::CardId, rules::maxCardTypes> twins_;
    rules::Chance chance_{0};
};

} // namespace nevasca::bots
