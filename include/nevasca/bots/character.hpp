#pragma once

#include <nevasca/bots/simulation.hpp>

namespace nevasca::bots {

/// A computer's playing style, distinct enough for opponents to notice and counter.
enum class Character : std::uint8_t {
    Builder, ///< fills its cabin with Animals, Heat and Allies
    Raider,  ///< raids
    Cook,    ///< collects Food and stores it
};
inline constexpr std::array allCharacters{Character::Builder, Character::Raider, Character::Cook};

/// As choose() in player.hpp, which is this with no character. At Level::Hard a character gives up
/// a habit that would cost much, and Level::Random ignores it.
rules::Command choose(const rules::Pack& pack, const rules::View& view, Level level,
                      std::optional<Character> character, const Effort& effort);

Strategy strategyOf(Level level, std::optional<Character> character);

} // namespace nevasca::bots
