#pragma once

#include <nevasca/bots/character.hpp>

#include <limits>

namespace nevasca::bots {

/// Weights on the rules of thumb, counted like them in Food. These defaults change nothing.
struct Taste {
    double cabinCards = 0; ///< added to a draw from that deck, with none of its cards in hand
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
    switch (*character) {
    case Character::Builder: return {.cabinCards = 0.6, .specialsWanted = 4, .building = 2};
    case Character::Raider: return {.cabinCards = 0.4, .specialsWanted = 5, .raiding = 0.5};
    case Character::Cook: break;
    }
    return {.cabinCards = 0.4, .foodCards = 0.5, .specialsWanted = 3, .storing = 1, .raiding = -1};
}

} // namespace nevasca::bots
