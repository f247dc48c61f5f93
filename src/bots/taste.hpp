#pragma once

#include <nevasca/bots/character.hpp>

#include <limits>

namespace nevasca::bots {

/// Weights on the rules of thumb, counted like them in Food. These defaults change nothing.
struct Taste {
    double cabinCards = 0; ///< added to a draw from that deck, and less for each such card in hand
    double restocking = 0; ///< the same, but only once the hand has few such cards left
    double foodCards = 0;
    double specials = 0;
    int specialsWanted = std::numeric_limits<int>::max(); ///< it draws more only if it must

    double building = 1; ///< multiplies what a card in the cabin is worth
    double attack = 1;   ///< and again, for the part of that which is attack
    double defence = 1;
    double storing = 0; ///< added to storing a triple
    double raiding = 0; ///< added to a raid
};

inline Taste tasteOf(std::optional<Character> character) {
    if (!character) {
        return {};
    }
    // Fitted in matches, to win as often as they can while keeping to their habits.
    switch (*character) {
    case Character::Builder:
        return {.cabinCards = 1.35,
                .foodCards = 0.15,
                .specials = -0.3,
                .specialsWanted = 5,
                .building = 1.65,
                .attack = 2.05,
                .defence = 1.65,
                .raiding = -0.3};
    case Character::Raider:
        return {.cabinCards = 0.3,
                .restocking = 0.4,
                .foodCards = -0.1,
                .specials = 0.15,
                .specialsWanted = 6,
                .building = 1.25,
                .attack = 2.6,
                .defence = 0.55,
                .raiding = 0.1};
    case Character::Cook: break;
    }
    return {.cabinCards = -0.15,
            .restocking = 2.45,
            .foodCards = 0.65,
            .specials = -0.5,
            .specialsWanted = 6,
            .building = 1.55,
            .attack = 1.55,
            .defence = 0.75,
            .storing = 0.3,
            .raiding = -0.45};
}

} // namespace nevasca::bots
