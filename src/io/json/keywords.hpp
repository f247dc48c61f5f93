#pragma once

// The fixed names of enumerators in every JSON format, in the order of their enums.

#include "io/json/field.hpp"

#include <nevasca/io/match.hpp>

#include <array>

namespace nevasca::io {

template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> words(Names... names) {
    return {names...};
}

template <class Enum>
struct Keywords;

template <>
struct Keywords<rules::Deck> {
    static constexpr auto all = words("cabin", "food", "special");
};
template <>
struct Keywords<rules::Kind> {
    static constexpr auto all = words("animal", "heat", "food", "ally", "special");
};
template <>
struct Keywords<rules::Group> {
    static constexpr auto all = words("animal", "attack_animal", "defence_animal", "food", "heat");
};
template <>
struct Keywords<rules::RollType> {
    static constexpr auto all = words("attack", "defence", "test");
};
template <>
struct Keywords<rules::Mode> {
    static constexpr auto all = words("classic", "ice_clock", "greedy");
};
template <>
struct Keywords<rules::Phase> {
    static constexpr auto all = words("draw", "act", "test", "attack", "defend", "over");
};
template <>
struct Keywords<rules::DrawReason> {
    static constexpr auto all = words("opening_hand", "start_of_turn", "action");
};
template <>
struct Keywords<rules::Ending> {
    static constexpr auto all = words("reached_target", "most_food", "most_improvements", "shared");
};
template <>
struct Keywords<Secrecy> {
    static constexpr auto all = words("hand_over", "hold_to_look", "open");
};
template <>
struct Keywords<Control> {
    static constexpr auto all = words("human", "easy", "normal", "hard");
};

template <class Enum>
std::string keyword(Enum value) {
    return std::string{Keywords<Enum>::all[static_cast<std::size_t>(value)]};
}

template <class Enum>
Enum readKeyword(const Field& field) {
    return static_cast<Enum>(field.choice(Keywords<Enum>::all));
}

} // namespace nevasca::io
