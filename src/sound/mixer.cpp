#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace nevasca::sound {

void Mixer::add(Clip clip, int volume, Clock::time_point asked) {
    const double level = volume / 100.0;
    voices_.push_back({clip, level * level, asked}); // squared, to approximate perceived loudness
}

std::vector<std::int16_t> Mixer::take(qsizetype count, Clock::time_point now) {
    using SampleTime = std::chrono::duration<qsizetype, std::ratio<1, sampleRate>>;
    std::erase_if(voices_, [now](const Voice& voice) {
        return voice.asked < now - longestDelay - SampleTime{voice.played};
    });

    std::vector<std::int16_t> samples(count);
    for (std::int16_t& sample : samples) {
        double sum = 0;
        for (Voice& voice : voices_) {
            if (voice.played < voice.clip.size()) {
                sum += voice.gain * voice.clip[voice.played++];
            }
        }
        sample = static_cast<std::int16_t>(std::lround(std::clamp(sum, -32768.0, 32767.0)));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.played == voice.clip.size(); });
    return samples;
}

} // namespace nevasca::sound
