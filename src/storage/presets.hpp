#pragma once

#include <nevasca/rules/house.hpp>

namespace nevasca::storage {

/// The mixes of house rules that the set-up offers. docs/house-rules.md has their figures.
enum class Preset : std::uint8_t { Printed, Quick, SmallChildren, EvenSeats, Own };
inline constexpr std::array allPresets{Preset::Printed, Preset::Quick, Preset::SmallChildren,
                                       Preset::EvenSeats, Preset::Own};

/// What Preset::SmallChildren gives to each child.
inline constexpr int helpForAChild = 1;

/// Help is no part of a preset: it is always that of `own`.
constexpr rules::HouseRules houseRulesOf(Preset preset, const rules::HouseRules& own) {
    switch (preset) {
    case Preset::Printed: return {.help = own.help};
    case Preset::Quick:
        return {.foodToWin = 4,
                .firstDifficulty = 6,
                .mostSpecials = 2,
                .furyCounts = true,
                .fairFinish = true,
                .help = own.help};
    case Preset::SmallChildren: return {.foodToWin = 4, .lastFoodSafe = true, .help = own.help};
    case Preset::EvenSeats:
        return {.openingHand = 1,
                .mostSpecials = 2,
                .furyCounts = true,
                .fairFinish = true,
                .help = own.help};
    case Preset::Own: break;
    }
    return own;
}

} // namespace nevasca::storage
