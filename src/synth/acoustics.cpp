#include "synth/acoustics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace nevasca::synth {
namespace {

using std::numbers::pi;
using std::numbers::sqrt2;

double timeOf(std::size_t sample) { return static_cast<double>(sample) / sampleRate; }

double progressAt(std::size_t sample, const Signal& signal) {
    return static_cast<double>(sample) / static_cast<double>(signal.size());
}

double smoothRise(double progress) { return progress < 1 ? (1 - std::cos(pi * progress)) / 2 : 1; }

/// How much of each of a filter's three outputs to keep.
struct Bands {
    double low = 0;
    double middle = 0;
    double high = 0;
};

/// A two-pole state-variable filter, which stays stable while its frequency moves.
Signal filtered(Signal signal, const Curve& frequency, double quality, Bands keep) {
    double middleState = 0;
    double lowState = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const double step = std::tan(pi * frequency(progressAt(i, signal)) / sampleRate);
        const double feedback = 1 / quality + step;
        const double high = (signal[i] - feedback * middleState - lowState) / (1 + step * feedback);
        const double middle = middleState + step * high;
        const double low = lowState + step * middle;
        middleState = middle + step * high;
        lowState = low + step * middle;
        signal[i] = keep.low * low + keep.middle * middle / quality + keep.high * high;
    }
    return signal;
}

Curve steady(double value) {
    return [value](double) { return value; };
}

/// The two stages of ITU-R BS.1770: a 4 dB shelf for the head, then a cut below 38 Hz.
Signal kWeighted(const Signal& signal) {
    const Bands shelf{.low = 1, .middle = 1.2587, .high = 1.5849};
    return filtered(filtered(signal, steady(1682), 0.7072, shelf), steady(38.14), 0.5003,
                    {.high = 1.005});
}

/// Sound bouncing between two walls, duller and weaker each time.
Signal wallEchoes(const Signal& signal, double roundTrip) {
    constexpr double reverberationTime = 0.45; // to fall by 60 dB
    const double reflected = std::pow(0.001, roundTrip / reverberationTime);
    const std::size_t delay = samplesIn(roundTrip);
    Signal echoes(signal.size());
    for (std::size_t i = delay; i < signal.size(); ++i) {
        const double arriving = reflected * (signal[i - delay] + echoes[i - delay]);
        echoes[i] = std::lerp(echoes[i - 1], arriving, 0.6);
    }
    return echoes;
}

/// An all-pass filter, which smears separate echoes into a wash.
Signal diffused(Signal signal, double seconds) {
    constexpr double feedback = 0.6;
    Signal line(samplesIn(seconds));
    for (std::size_t i = 0; i < signal.size(); ++i) {
        double& slot = line[i % line.size()];
        const double delayed = slot;
        slot = signal[i] + feedback * delayed;
        signal[i] = delayed - feedback * slot;
    }
    return signal;
}

} // namespace

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sampleRate));
}

double Noise::between(double low, double high) {
    return std::lerp(low, high, static_cast<double>(engine_()) / std::mt19937::max());
}

Signal Noise::white(double seconds) {
    Signal signal(samplesIn(seconds));
    std::ranges::generate(signal, [this] { return between(-1, 1); });
    return signal;
}

Signal strike(std::span<const Mode> body, double pitch, double contact) {
    constexpr double decaysToSilence = 10;
    Signal signal;
    for (const Mode& mode : body) {
        const double frequency = pitch * mode.ratio;
        if (frequency >= sampleRate / 2.0) {
            continue; // it would alias
        }
        Signal ring(samplesIn(decaysToSilence * mode.decay));
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const double time = timeOf(i);
            ring[i] = smoothRise(time / contact) * std::exp(-time / mode.decay) *
                      std::sin(2 * pi * frequency * time);
        }
        mix(signal, ring, 0, mode.gain / std::hypot(1, frequency * contact / 4));
    }
    return signal;
}

Signal reed(double seconds, const Curve& pitch) {
    Signal signal(samplesIn(seconds));
    double phase = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        for (int harmonic = 1; harmonic <= 8; ++harmonic) {
            signal[i] += std::sin(harmonic * phase) / harmonic;
        }
        phase += 2 * pi * pitch(progressAt(i, signal)) / sampleRate;
    }
    return signal;
}

Signal lowPass(Signal signal, double cutoff) {
    return filtered(std::move(signal), steady(cutoff), 1 / sqrt2, {.low = 1});
}

Signal highPass(Signal signal, double cutoff) {
    return filtered(std::move(signal), steady(cutoff), 1 / sqrt2, {.high = 1});
}

Signal bandPass(Signal signal, const Curve& centre, double quality) {
    return filtered(std::move(signal), centre, quality, {.middle = 1});
}

Signal shaped(Signal signal, const Curve& gain) {
    for (std::size_t i = 0; i < signal.size(); ++i) {
        signal[i] *= gain(progressAt(i, signal));
    }
    return signal;
}

Curve swell(double peak) {
    return [peak](double progress) {
        return smoothRise(progress / peak) * smoothRise((1 - progress) / (1 - peak));
    };
}

Curve glide(double from, double to) {
    return [from, to](double progress) { return from * std::pow(to / from, progress); };
}

void mix(Signal& track, const Signal& part, double start, double gain) {
    const std::size_t offset = samplesIn(start);
    track.resize(std::max(track.size(), offset + part.size()));
    for (std::size_t i = 0; i < part.size(); ++i) {
        track[offset + i] += gain * part[i];
    }
}

Signal inRoom(Signal signal, double wetness) {
    Signal echoes;
    for (const double roundTrip : {0.0191, 0.0233, 0.0277, 0.0313, 0.0371, 0.0419}) {
        mix(echoes, wallEchoes(signal, roundTrip), 0, 0.4);
    }
    mix(signal, diffused(diffused(echoes, 0.0053), 0.0017), 0, wetness);
    return signal;
}

Signal faded(Signal signal, double fadeIn, double fadeOut) {
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const double remaining = timeOf(signal.size() - 1 - i);
        signal[i] *= smoothRise(timeOf(i) / fadeIn) * smoothRise(remaining / fadeOut);
    }
    return signal;
}

double loudness(const Signal& signal) {
    const std::size_t blockSize = samplesIn(0.05);
    const Signal weighted = kWeighted(signal);
    std::vector<double> powers((weighted.size() + blockSize - 1) / blockSize);
    for (std::size_t i = 0; i < weighted.size(); ++i) {
        powers[i / blockSize] += weighted[i] * weighted[i] / static_cast<double>(blockSize);
    }

    const double gate = std::ranges::max(powers) / 100;
    double total = 0;
    int audibleBlocks = 0;
    for (const double power : powers) {
        if (power >= gate) {
            total += power;
            ++audibleBlocks;
        }
    }
    return -0.691 + 10 * std::log10(total / audibleBlocks);
}

} // namespace nevasca::synth
