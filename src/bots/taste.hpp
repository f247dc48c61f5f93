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
        return {.cabinCards = 1.6,
                .restocking = -2.5,
                .foodCards = -0.05,
                .specials = -0.4,
                .specialsWanted = 5,
                .attack = 3.45,
                .defence = 1.65,
                .raiding = -0.65};
    case Character::Raider:
        return {.cabinCards = -0.2,
                .restocking = 0.4,
                .foodCards = -0.15,
                .specials = 0.6,
                .specialsWanted = 6,
                .building = 1.05,
                .attack = 2.85,
                .defence = 1.6,
                .storing = 0.15,
                .raiding = 0.5};
    case Character::Cook: break;
    }
    return {.cabinCards = -0.7,
            .restocking = 2.5,
            .foodCards = 0.75,
            .specials = -0.6,
            .specialsWanted = 4,
            .attack = 1.7,
            .defence = 1.9,
            .storing = 0.4,
            .raiding = -0.35};
}

} // namespace nevasca::bots
