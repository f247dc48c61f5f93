#pragma once

#include "synth/acoustics.hpp"

#include <string_view>

namespace nevasca::synth {

/// How one of the game's sounds is made.
struct Recipe {
    std::string_view name; // of the file, without ".wav"
    Signal (*perform)();
    double seconds; // before the silent tail
    double wetness; // how much of the room is heard
    double lufs;
};

std::span<const Recipe> recipes();

/// The finished sound: in the room, faded, levelled and followed by silence.
std::vector<std::int16_t> render(const Recipe& recipe);

} // namespace nevasca::synth
