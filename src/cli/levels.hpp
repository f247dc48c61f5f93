#pragma once

#include "io/json/keywords.hpp"

#include <nevasca/bots/player.hpp>

template <>
struct nevasca::io::Keywords<nevasca::bots::Level> {
    static constexpr auto all = words("random", "easy", "normal", "hard");
    static_assert(all.size() == bots::allLevels.size());
};
