#pragma once

#include "io/json/keywords.hpp"

#include <nevasca/bots/character.hpp>

#include <stdexcept>

namespace nevasca::io {

template <>
constexpr std::string_view spelling(bots::Level value) {
    switch (value) {
    case bots::Level::Random: return "random";
    case bots::Level::Easy: return "easy";
    case bots::Level::Normal: return "normal";
    case bots::Level::Hard: return "hard";
    }
    return {};
}
static_assert(isComplete(bots::allLevels));

} // namespace nevasca::io

namespace nevasca::cli {

/// A computer player as the command line names it: `hard`, or `normal:builder`.
struct Bot {
    bots::Level level{};
    std::optional<bots::Character> character{};

    std::string name() const {
        return io::keyword(level) + (character ? ':' + io::keyword(*character) : "");
    }
};

/// Throws std::invalid_argument if there is none.
inline Bot botNamed(const std::string& name) {
    for (const bots::Level level : bots::allLevels) {
        if (io::keyword(level) == name) {
            return {level};
        }
        for (const bots::Character character : bots::allCharacters) {
            if (const Bot bot{level, character}; bot.name() == name) {
                return bot;
            }
        }
    }
    throw std::invalid_argument("no player is called " + name);
}

} // namespace nevasca::cli
