#include "synth/sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

namespace nevasca::synth {
namespace {

// The bodies, as {ratio, gain, decay}. Two modes at nearly one ratio beat, which gives a shimmer.
constexpr auto tableTop = std::to_array<Mode>(
    {{1, 0.7, 0.022}, {1.71, 0.9, 0.017}, {2.63, 1, 0.013}, {3.94, 0.8, 0.01}, {5.9, 0.6, 0.007}});
constexpr auto dieCube = std::to_array<Mode>(
    {{1, 1, 0.006}, {1.37, 0.8, 0.005}, {1.83, 0.6, 0.0035}, {2.51, 0.4, 0.0025}});
constexpr auto chimeBar = std::to_array<Mode>(
    {{1, 1, 0.26}, {1.004, 0.25, 0.3}, {2, 0.2, 0.16}, {4, 0.14, 0.08}, {9.9, 0.04, 0.025}});
constexpr auto marimbaBar =
    std::to_array<Mode>({{1, 1, 0.17}, {2, 0.12, 0.1}, {3.98, 0.4, 0.05}, {9.2, 0.12, 0.015}});
constexpr auto drumSkin = std::to_array<Mode>(
    {{1, 1, 0.07}, {1.59, 0.7, 0.05}, {2.14, 0.55, 0.04}, {2.65, 0.4, 0.03}, {3.6, 0.3, 0.02}});
constexpr auto combTooth = std::to_array<Mode>(
    {{1, 1, 0.33}, {1.003, 0.2, 0.4}, {2, 0.08, 0.15}, {6.27, 0.2, 0.05}, {17.55, 0.06, 0.01}});
constexpr auto softBar = std::to_array<Mode>({{1, 1, 0.15}, {2, 0.16, 0.1}, {4, 0.05, 0.05}});
constexpr auto glassBead = std::to_array<Mode>({{1, 1, 0.03}, {2, 0.3, 0.02}, {3.01, 0.15, 0.01}});
constexpr auto handBell = std::to_array<Mode>({{0.5, 0.25, 0.35},
                                               {1, 1, 0.26},
                                               {1.005, 0.3, 0.26},
                                               {2, 0.25, 0.16},
                                               {3.01, 0.2, 0.11},
                                               {4.17, 0.1, 0.06},
                                               {5.43, 0.05, 0.04}});

/// Numbered as in MIDI.
enum class Key : std::uint8_t {
    F3 = 53,
    C4 = 60,
    D4 = 62,
    E4 = 64,
    F4 = 65,
    G4 = 67,
    GSharp4 = 68,
    A4 = 69,
    BFlat4 = 70,
    C5 = 72,
    D5 = 74,
    E5 = 76,
    F5 = 77,
    G5 = 79,
    A5 = 81,
    C6 = 84,
    D6 = 86,
    E6 = 88,
    F6 = 89,
};

double pitchOf(Key key) { return 440 * std::exp2((static_cast<int>(key) - 69) / 12.0); }

struct Note {
    double start;
    Key key;
    double gain;
};

Signal play(std::span<const Mode> instrument, double contact, std::initializer_list<Note> notes) {
    Signal track;
    for (const Note& note : notes) {
        mix(track, strike(instrument, pitchOf(note.key), contact), note.start, note.gain);
    }
    return track;
}

/// Moving air or friction: a band of noise that swells and dies away.
Signal rush(Noise& noise, double seconds, const Curve& centre, double quality, double peak) {
    return shaped(bandPass(noise.white(seconds), centre, quality), swell(peak));
}

/// Many tiny breaks, most of them faint: snow under a boot, or sap bursting in a log.
Signal crackle(Noise& noise, double seconds, int breaks, double lowest, double highest) {
    Signal track(samplesIn(seconds));
    for (int i = 0; i < breaks; ++i) {
        const double start = seconds * (i + noise.between(0, 1)) / breaks;
        const double centre = noise.between(lowest, highest);
        const double length = noise.between(0.003, 0.012);
        const double gain = std::pow(noise.between(0.3, 1), 3);
        mix(track, rush(noise, length, glide(centre, 0.8 * centre), 2, 0.08), start, gain);
    }
    return track;
}

/// A random gain between `least` and 1, which drifts to a new value `changes` times.
Curve flutter(Noise& noise, int changes, double least) {
    std::vector<double> gains(changes + 1);
    std::ranges::generate(gains, [&] { return noise.between(least, 1); });
    return [gains, changes](double progress) {
        const double position = progress * changes;
        const auto index = static_cast<std::size_t>(position);
        return std::lerp(gains[index], gains[index + 1], position - std::floor(position));
    };
}

/// One die. Each bounce is weaker and comes sooner, and lands on another corner and spot.
Signal tumblingDie(Noise& noise, double pitch, double firstFlight) {
    Signal track;
    double time = 0;
    for (int bounce = 0; bounce < 10; ++bounce) {
        const double force = std::pow(0.87, bounce) * noise.between(0.7, 1);
        mix(track, strike(dieCube, pitch * noise.between(0.92, 1.08), 0.0004), time, force);
        mix(track, strike(tableTop, noise.between(185, 225), 0.001), time, 0.4 * force);
        time += firstFlight * std::pow(0.8, bounce) * noise.between(0.8, 1.2);
    }
    return track;
}

Signal diceSound() {
    Noise noise{1};
    Signal track = tumblingDie(noise, 1750, 0.105);
    mix(track, tumblingDie(noise, 2150, 0.112), 0.037, 0.85);
    return track;
}

Signal cardSound() {
    Noise noise{2};
    Signal track = lowPass(rush(noise, 0.15, glide(2300, 1200), 0.9, 0.55), 4000);
    // It lands on a cushion of air, and barely stirs the table.
    mix(track, lowPass(rush(noise, 0.05, glide(800, 450), 1, 0.12), 2500), 0.115, 2);
    mix(track, strike(tableTop, 170, 0.005), 0.118, 0.14);
    return track;
}

Signal successSound() {
    return play(chimeBar, 0.003,
                {{0, Key::F4, 0.45},
                 {0, Key::C5, 0.6},
                 {0.09, Key::F5, 0.7},
                 {0.18, Key::G5, 0.7},
                 {0.29, Key::C6, 0.9}});
}

/// A falling minor third, the interval of a friendly call, that settles on a major chord.
Signal failureSound() {
    return play(marimbaBar, 0.005, {{0, Key::C5, 0.8}, {0.26, Key::A4, 0.8}, {0.26, Key::F3, 0.4}});
}

/// Four steps on tiptoe through snow, a held breath, and a pounce.
Signal raidSound() {
    constexpr double pounce = 0.96;
    Noise noise{3};
    Signal track = play(marimbaBar, 0.003,
                        {{0, Key::D4, 0.45},
                         {0.2, Key::F4, 0.45},
                         {0.4, Key::GSharp4, 0.45},
                         {0.6, Key::A4, 0.5},
                         {pounce, Key::D5, 0.6}});
    for (int step = 0; step < 4; ++step) {
        const double time = 0.2 * step;
        mix(track, strike(drumSkin, step % 2 == 0 ? 110 : 147, 0.003), time, 0.45);
        mix(track, shaped(crackle(noise, 0.12, 45, 900, 3200), swell(0.3)), time + 0.02, 1.5);
    }
    mix(track, rush(noise, 0.22, glide(600, 2400), 2, 0.8), pounce - 0.22, 0.6);
    mix(track, strike(drumSkin, 147, 0.002), pounce - 0.05, 0.3);
    mix(track, strike(drumSkin, 110, 0.002), pounce, 0.7);
    mix(track, shaped(crackle(noise, 0.3, 120, 900, 3800), swell(0.1)), pounce, 1.6);
    return track;
}

Signal fireSound() {
    Noise noise{4};
    Signal track = lowPass(rush(noise, 0.6, glide(180, 1100), 1.2, 0.4), 2000);
    const Signal flames = lowPass(rush(noise, 1.3, glide(330, 210), 0.8, 0.25), 900);
    mix(track, shaped(flames, flutter(noise, 24, 0.3)), 0.1, 1.2);
    mix(track, rush(noise, 1.2, glide(3000, 4000), 1, 0.3), 0.2, 0.025);
    mix(track, crackle(noise, 1.1, 34, 1200, 4500), 0.22, 1.2);
    for (const double pop : {0.41, 0.68, 0.77, 1.06}) {
        mix(track, strike(dieCube, noise.between(700, 1300), 0.0005), pop, 0.13);
    }
    return track;
}

/// The faster the air, the higher it whistles round the eaves.
Signal windSound() {
    constexpr double seconds = 2;
    constexpr double peak = 0.42;
    Noise noise{5};
    const Curve unsteadiness = flutter(noise, 9, 0.7);
    const auto risingFrom = [&](double calm) -> Curve {
        return [calm, unsteadiness, speed = swell(peak)](double progress) {
            return calm * (1 + 0.9 * speed(progress) * unsteadiness(progress));
        };
    };
    Signal track = lowPass(rush(noise, seconds, risingFrom(280), 1, peak), 2000);
    mix(track, rush(noise, seconds, risingFrom(400), 35, peak), 0, 7);
    mix(track, rush(noise, seconds, risingFrom(630), 40, 0.5), 0, 3.2);
    mix(track, rush(noise, seconds, risingFrom(1800), 1.5, 0.5), 0, 0.07); // blown snow
    return shaped(track, unsteadiness);
}

Signal victorySound() {
    Signal track = play(combTooth, 0.0008,
                        {{0, Key::F5, 0.8},
                         {0.14, Key::A5, 0.7},
                         {0.28, Key::G5, 0.7},
                         {0.42, Key::C6, 0.9},
                         {0.7, Key::A5, 0.7},
                         {0.84, Key::D6, 0.9},
                         {1.0, Key::C6, 0.7},
                         {1.17, Key::E6, 0.75},
                         {1.44, Key::F6, 1}});
    const Signal harmony = play(combTooth, 0.0012,
                                {{0, Key::F4, 1},
                                 {0.42, Key::A4, 0.9},
                                 {0.84, Key::BFlat4, 0.9},
                                 {0.86, Key::D5, 0.6},
                                 {1.17, Key::C4, 0.9},
                                 {1.38, Key::F4, 1},
                                 {1.4, Key::C5, 0.8},
                                 {1.42, Key::A5, 0.8}});
    mix(track, harmony, 0, 0.55);
    return track;
}

Signal turnSound() { return play(handBell, 0.003, {{0, Key::F5, 1}}); }

/// An open major chord under a felt mallet. It has no tune to tire of, and no beating or high
/// modes.
Signal chimeSound() {
    return play(softBar, 0.008, {{0, Key::F4, 0.7}, {0.03, Key::C5, 0.7}, {0.06, Key::A5, 0.8}});
}

Signal bonusSound() { return play(glassBead, 0.001, {{0, Key::F6, 1}}); }

/// A scale that stops one step short of its top, and a muted horn that sags: "ohh".
Signal nearMissSound() {
    Signal track =
        play(marimbaBar, 0.003, {{0, Key::C5, 0.5}, {0.09, Key::D5, 0.6}, {0.18, Key::E5, 0.75}});
    const Curve sagging = [fall = glide(pitchOf(Key::E4), pitchOf(Key::C4))](double progress) {
        return fall(progress * progress) * (1 + 0.025 * progress * std::sin(28 * progress));
    };
    const Curve mouth = [opening = swell(0.25)](double progress) {
        return 400 + 550 * opening(progress);
    };
    mix(track, shaped(bandPass(reed(0.75, sagging), mouth, 2.5), swell(0.25)), 0.36, 1.3);
    return track;
}

/// Two heartbeats under a marimba roll that swells, and ends unresolved.
Signal suspenseSound() {
    Signal roll;
    for (int stroke = 0; stroke < 7; ++stroke) {
        mix(roll, play(marimbaBar, 0.005, {{0, Key::G4, 1}, {0.065, Key::BFlat4, 1}}),
            0.13 * stroke, 0.08 + 0.035 * stroke);
    }
    Signal track = play(chimeBar, 0.004, {{0.95, Key::C4, 0.4}, {0.95, Key::E5, 0.5}});
    mix(track, roll, 0, 1);
    for (const double beat : {0.0, 0.52}) {
        mix(track, strike(drumSkin, 98, 0.005), beat, 0.6);
        mix(track, strike(drumSkin, 87, 0.005), beat + 0.17, 0.45);
    }
    return track;
}

/// A fanfare on two horns: three quick calls and a long one, with a drum and a sparkle.
Signal triumphSound() {
    constexpr double arrival = 0.39;
    const auto horn = [](Key key, double seconds) {
        const Signal tone = reed(seconds, glide(pitchOf(key), pitchOf(key)));
        return faded(lowPass(tone, 1500), 0.02, 0.6 * seconds);
    };
    Signal track =
        play(combTooth, 0.0008, {{arrival, Key::C6, 0.5}, {arrival + 0.12, Key::F6, 0.6}});
    for (const double call : {0.0, 0.13, 0.26}) {
        mix(track, horn(Key::G4, 0.11), call, 0.3);
        mix(track, horn(Key::C5, 0.11), call, 0.4);
    }
    mix(track, horn(Key::A4, 0.8), arrival, 0.3);
    mix(track, horn(Key::F5, 0.8), arrival, 0.4);
    mix(track, strike(drumSkin, 87, 0.002), arrival, 0.6);
    return track;
}

/// Three knocks on a door, which no other sound resembles: someone is about to look at a hand.
Signal knockSound() {
    Signal track;
    for (const double knock : {0.0, 0.16, 0.32}) {
        mix(track, strike(tableTop, 260, 0.002), knock, 1);
        mix(track, strike(marimbaBar, pitchOf(Key::F4), 0.004), knock, 0.3);
    }
    return track;
}

/// Drums that quicken and swell, until the dice fall.
Signal drumRollSound() {
    constexpr int strokes = 26;
    Signal track;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const double progress = static_cast<double>(stroke) / strokes;
        const double time = 2 * progress * (1.4 - 0.4 * progress);
        const double gain = 0.2 + 0.5 * progress;
        mix(track, strike(drumSkin, stroke % 2 == 0 ? 147 : 165, 0.002), time, gain);
        mix(track, strike(marimbaBar, pitchOf(Key::C5), 0.004), time, 0.3 * gain);
    }
    mix(track, diceSound(), 1.9, 0.6);
    return track;
}

// Those that are heard most often are the quietest.
constexpr auto allRecipes = std::to_array<Recipe>({
    {"dice", diceSound, 0.6, 0.25, -25},
    {"card", cardSound, 0.2, 0.1, -26.5},
    {"success", successSound, 1.1, 0.3, -25},
    {"failure", failureSound, 0.9, 0.25, -25},
    {"raid", raidSound, 1.4, 0.2, -25},
    {"fire", fireSound, 1.4, 0.2, -25},
    {"wind", windSound, 2, 0.2, -25},
    {"victory", victorySound, 2.5, 0.3, -25},
    {"turn", turnSound, 1, 0.3, -26},
    {"chime", chimeSound, 0.6, 0.25, -26.5},
    {"bonus", bonusSound, 0.15, 0.15, -26.5},
    {"near_miss", nearMissSound, 1.2, 0.2, -25},
    {"suspense", suspenseSound, 1.7, 0.25, -25},
    {"triumph", triumphSound, 1.4, 0.3, -25},
    {"knock", knockSound, 0.7, 0.2, -25},
    {"drum_roll", drumRollSound, 2.5, 0.2, -23.5},
});

} // namespace

std::span<const Recipe> recipes() { return allRecipes; }

std::vector<std::int16_t> render(const Recipe& recipe) {
    constexpr double silentTail = 0.3; // sound servers drop the end of a short stream

    Signal signal = recipe.perform();
    signal.resize(samplesIn(recipe.seconds));
    signal = lowPass(highPass(inRoom(signal, recipe.wetness), 60), 8000);
    signal = faded(signal, 0.002, recipe.seconds / 5);

    const double gain = std::pow(10, (recipe.lufs - loudness(signal)) / 20);
    std::vector<std::int16_t> samples(signal.size() + samplesIn(silentTail));
    std::ranges::transform(signal, samples.begin(), [gain](double sample) {
        return static_cast<std::int16_t>(std::lround(32767 * std::clamp(gain * sample, -1.0, 1.0)));
    });
    return samples;
}

} // namespace nevasca::synth
