#pragma once

// The fixed names of enumerators in every JSON format.

#include "io/json/field.hpp"

#include <nevasca/io/match.hpp>

#include <array>
#include <string>
#include <string_view>

namespace nevasca::io {

template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> words(Names... names) {
    return {names...};
}

/// Specialised for each enum as a switch, so that a new enumerator does not compile without its
/// keyword. It is empty past the last enumerator, which is how they are counted.
template <class Enum>
constexpr std::string_view spelling(Enum value);

template <class Enum>
constexpr std::size_t countKeywords() {
    std::size_t count = 0;
    while (!spelling(static_cast<Enum>(count)).empty()) {
        ++count;
    }
    return count;
}

template <class Enum>
struct Keywords {
    /// In the order of the enum.
    static constexpr auto all = [] {
        std::array<std::string_view, countKeywords<Enum>()> names;
        for (std::size_t index = 0; index < names.size(); ++index) {
            names[index] = spelling(static_cast<Enum>(index));
        }
        return names;
    }();
};

/// Whether a list such as allModes has every enumerator, in order.
template <class Enum, std::size_t Size>
constexpr bool isComplete(const std::array<Enum, Size>& list) {
    for (std::size_t index = 0; index < Size; ++index) {
        if (list[index] != static_cast<Enum>(index)) {
            return false;
        }
    }
    return Size == countKeywords<Enum>();
}

template <class Enum>
std::string keyword(Enum value) {
    return std::string{Keywords<Enum>::all[static_cast<std::size_t>(value)]};
}

template <class Enum>
Enum readKeyword(const Field& field) {
    return static_cast<Enum>(field.choice(Keywords<Enum>::all));
}

template <>
constexpr std::string_view spelling(rules::Deck value) {
    switch (value) {
    case rules::Deck::Cabin: return "cabin";
    case rules::Deck::Food: return "food";
    case rules::Deck::Special: return "special";
    }
    return {};
}
static_assert(isComplete(rules::allDecks));

template <>
constexpr std::string_view spelling(rules::Kind value) {
    switch (value) {
    case rules::Kind::Animal: return "animal";
    case rules::Kind::Heat: return "heat";
    case rules::Kind::Food: return "food";
    case rules::Kind::Ally: return "ally";
    case rules::Kind::Special: return "special";
    }
    return {};
}
static_assert(isComplete(rules::allKinds));

template <>
constexpr std::string_view spelling(rules::Group value) {
    switch (value) {
    case rules::Group::Animal: return "animal";
    case rules::Group::AttackAnimal: return "attack_animal";
    case rules::Group::DefenceAnimal: return "defence_animal";
    case rules::Group::Food: return "food";
    case rules::Group::Heat: return "heat";
    }
    return {};
}
static_assert(isComplete(rules::allGroups));

template <>
constexpr std::string_view spelling(rules::RollType value) {
    switch (value) {
    case rules::RollType::Attack: return "attack";
    case rules::RollType::Defence: return "defence";
    case rules::RollType::Test: return "test";
    }
    return {};
}
static_assert(isComplete(rules::allRollTypes));

template <>
constexpr std::string_view spelling(rules::Mode value) {
    switch (value) {
    case rules::Mode::Classic: return "classic";
    case rules::Mode::IceClock: return "ice_clock";
    case rules::Mode::Greedy: return "greedy";
    }
    return {};
}
static_assert(isComplete(rules::allModes));

template <>
constexpr std::string_view spelling(rules::HouseRule value) {
    switch (value) {
    case rules::HouseRule::FoodToWin: return "food_to_win";
    case rules::HouseRule::OpeningHand: return "opening_hand";
    case rules::HouseRule::FirstDifficulty: return "first_difficulty";
    case rules::HouseRule::MostSpecials: return "most_specials";
    case rules::HouseRule::FuryCounts: return "fury_counts";
    case rules::HouseRule::LastFoodSafe: return "last_food_safe";
    case rules::HouseRule::FairFinish: return "fair_finish";
    case rules::HouseRule::Help: return "help";
    }
    return {};
}
static_assert(isComplete(rules::allHouseRules));

template <>
constexpr std::string_view spelling(rules::Phase value) {
    switch (value) {
    case rules::Phase::Draw: return "draw";
    case rules::Phase::Act: return "act";
    case rules::Phase::Test: return "test";
    case rules::Phase::Attack: return "attack";
    case rules::Phase::Defend: return "defend";
    case rules::Phase::Over: return "over";
    }
    return {};
}

template <>
constexpr std::string_view spelling(rules::DrawReason value) {
    switch (value) {
    case rules::DrawReason::OpeningHand: return "opening_hand";
    case rules::DrawReason::StartOfTurn: return "start_of_turn";
    case rules::DrawReason::Action: return "action";
    }
    return {};
}

template <>
constexpr std::string_view spelling(rules::Ending value) {
    switch (value) {
    case rules::Ending::ReachedTarget: return "reached_target";
    case rules::Ending::MostFood: return "most_food";
    case rules::Ending::MostImprovements: return "most_improvements";
    case rules::Ending::Shared: return "shared";
    }
    return {};
}
static_assert(isComplete(rules::allEndings));

template <>
constexpr std::string_view spelling(Secrecy value) {
    switch (value) {
    case Secrecy::HandOver: return "hand_over";
    case Secrecy::HoldToLook: return "hold_to_look";
    case Secrecy::Open: return "open";
    }
    return {};
}
static_assert(isComplete(allSecrecies));

template <>
constexpr std::string_view spelling(PlayerKind value) {
    switch (value) {
    case PlayerKind::Human: return "human";
    case PlayerKind::Easy: return "easy";
    case PlayerKind::Normal: return "normal";
    case PlayerKind::Hard: return "hard";
    }
    return {};
}
static_assert(isComplete(allPlayerKinds));

template <>
constexpr std::string_view spelling(bots::Character value) {
    switch (value) {
    case bots::Character::Builder: return "builder";
    case bots::Character::Raider: return "raider";
    case bots::Character::Cook: return "cook";
    }
    return {};
}
static_assert(isComplete(bots::allCharacters));

} // namespace nevasca::io
