#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <vector>

/// The parts that sounds are built from. Times are in seconds and frequencies in hertz.
namespace nevasca::synth {

constexpr int sampleRate = 32000;

/// Mono samples; full scale is 1.
using Signal = std::vector<double>;
/// A value that changes over a signal, as a function of progress from 0 to 1.
using Curve = std::function<double(double)>;

std::size_t samplesIn(double seconds);

/// Seeded randomness. It avoids the standard distributions, which differ between compilers.
class Noise {
public:
    explicit Noise(std::uint32_t seed) : engine_(seed) {}

    double between(double low, double high);
    Signal white(double seconds);

private:
    std::mt19937 engine_;
};

/// One way in which a body vibrates.
struct Mode {
    double ratio; // to the body's pitch
    double gain;
    double decay; // the time to fall to 1/e
};

/// A body struck once. A longer `contact` is a softer mallet, which excites fewer high modes.
Signal strike(std::span<const Mode> body, double pitch, double contact);

/// A reed blown steadily: a sawtooth of eight harmonics, whose pitch may move.
Signal reed(double seconds, const Curve& pitch);

Signal lowPass(Signal signal, double cutoff);
Signal highPass(Signal signal, double cutoff);
/// The gain at `centre` is 1, and the band is `centre / quality` wide.
Signal bandPass(Signal signal, const Curve& centre, double quality);

Signal shaped(Signal signal, const Curve& gain);
/// Rises smoothly from 0 to 1 at `peak`, and falls back to 0.
Curve swell(double peak);
/// Moves from one frequency to another, evenly in pitch.
Curve glide(double from, double to);

/// Adds `part` to `track`, which grows to hold it.
void mix(Signal& track, const Signal& part, double start, double gain);
/// Adds the reverberation of a small wooden room, within the signal's length.
Signal inRoom(Signal signal, double wetness);
/// Fades both ends to zero.
Signal faded(Signal signal, double fadeIn, double fadeOut);

/// K-weighted level in LUFS, over the 50 ms blocks within 20 dB of the loudest one. The 400 ms
/// blocks of ITU-R BS.1770 are longer than the shortest sound. `signal` is not silent.
double loudness(const Signal& signal);

} // namespace nevasca::synth
