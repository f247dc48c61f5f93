#pragma once

#include "sound/clip.hpp"
#include "sound/request.hpp"

#include <vector>

namespace nevasca::sound {

/// Adds up the sounds that are playing.
class Mixer {
public:
    /// How far a sound may fall behind the moment for which it was meant.
    static constexpr std::chrono::milliseconds longestDelay{500};

    /// `volume` is from 0 to 100.
    void add(Clip clip, int volume, Clock::time_point asked);
    /// The next `count` samples, which are silence once every sound has ended. Sounds that are too
    /// late by `now` are dropped first, begun or not, even if `count` is 0.
    std::vector<std::int16_t> take(qsizetype count, Clock::time_point now);
    bool isEmpty() const { return voices_.empty(); }

private:
    struct Voice {
        Clip clip;
        double gain;
        Clock::time_point asked;
        qsizetype played = 0;
    };

    std::vector<Voice> voices_;
};

} // namespace nevasca::sound
