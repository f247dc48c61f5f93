#pragma once

#include <nevasca/rules/ids.hpp>

#include <optional>

namespace nevasca::rules {

/// A table's own changes to the printed rules. All are off unless set. describe() in setup.hpp
/// says which values each may take.
struct HouseRules {
    std::optional<int> foodToWin{};
    std::optional<int> openingHand{};
    std::optional<int> firstDifficulty{};
    std::optional<int> mostSpecials{}; ///< whoever holds this many cannot draw another
    bool furyCounts = false;   ///< a free attack obeys and uses up the limit of one on each player
    bool lastFoodSafe = false; ///< a cabin with only one Food cannot be attacked
    bool fairFinish = false;   ///< the winning Food makes this round the last, and wins nothing yet
    PerSeat<int> help{};       ///< added to that seat's tests and defence

    bool operator==(const HouseRules&) const = default;
};

enum class HouseRule : std::uint8_t {
    FoodToWin,
    OpeningHand,
    FirstDifficulty,
    MostSpecials,
    FuryCounts,
    LastFoodSafe,
    FairFinish,
    Help,
};
inline constexpr std::array allHouseRules{HouseRule::FoodToWin,       HouseRule::OpeningHand,
                                          HouseRule::FirstDifficulty, HouseRule::MostSpecials,
                                          HouseRule::FuryCounts,      HouseRule::LastFoodSafe,
                                          HouseRule::FairFinish,      HouseRule::Help};

} // namespace nevasca::rules
