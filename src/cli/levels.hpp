#pragma once

#include "io/json/keywords.hpp"

#include <nevasca/bots/player.hpp>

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
