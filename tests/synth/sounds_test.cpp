#include "support/catch.hpp"
#include "synth/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <numbers>
#include <numeric>
#include <set>

using namespace nevasca::synth;

namespace {

constexpr std::size_t wavHeaderSize = 44;
constexpr double fullScale = 32768;

std::filesystem::path soundFolder() { return NEVASCA_SOURCE_DIR "/assets/sounds"; }

std::string committedBytes(const Recipe& recipe) {
    std::ifstream file{(soundFolder() / recipe.name).replace_extension("wav"), std::ios::binary};
    std::string bytes{std::istreambuf_iterator<char>{file}, {}};
    REQUIRE(bytes.size() > wavHeaderSize);
    return bytes;
}

std::size_t numberAt(const std::string& bytes, std::size_t offset, std::size_t size) {
    std::size_t number = 0;
    for (std::size_t i = size; i > 0; --i) {
        number = number * 256 + static_cast<unsigned char>(bytes.at(offset + i - 1));
    }
    return number;
}

Signal committedSignal(const Recipe& recipe) {
    const std::string bytes = committedBytes(recipe);
    Signal signal;
    for (std::size_t offset = wavHeaderSize; offset < bytes.size(); offset += 2) {
        signal.push_back(static_cast<std::int16_t>(numberAt(bytes, offset, 2)) / fullScale);
    }
    return signal;
}

double peakOf(std::span<const double> samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max(-lowest, highest);
}

double fromDecibels(double decibels) { return std::pow(10, decibels / 20); }

} // namespace

TEST_CASE("The folder holds the sixteen sounds in under 1.6 MB") {
    std::set<std::string> names;
    std::uintmax_t totalSize = 0;
    for (const auto& entry : std::filesystem::directory_iterator{soundFolder()}) {
        if (entry.path().extension() == ".wav") {
            names.insert(entry.path().stem().string());
            totalSize += entry.file_size();
        }
    }
    CHECK(names == std::set<std::string>{"bonus", "card", "chime", "dice", "drum_roll", "failure",
                                         "fire", "knock", "near_miss", "raid", "success",
                                         "suspense", "triumph", "turn", "victory", "wind"});
    CHECK(names.size() == recipes().size());
    CHECK(totalSize < 1'600'000);
}

TEST_CASE("Every sound is mono 16-bit PCM at 32000 Hz") {
    for (const Recipe& recipe : recipes()) {
        CAPTURE(recipe.name);
        const std::string bytes = committedBytes(recipe);
        CHECK(bytes.substr(0, 4) == "RIFF");
        CHECK(numberAt(bytes, 4, 4) == bytes.size() - 8);
        CHECK(bytes.substr(8, 8) == "WAVEfmt ");
        CHECK(numberAt(bytes, 16, 4) == 16);    // size of the format
        CHECK(numberAt(bytes, 20, 2) == 1);     // PCM
        CHECK(numberAt(bytes, 22, 2) == 1);     // channels
        CHECK(numberAt(bytes, 24, 4) == 32000); // frames a second
        CHECK(numberAt(bytes, 28, 4) == 64000); // bytes a second
        CHECK(numberAt(bytes, 32, 2) == 2);     // bytes a frame
        CHECK(numberAt(bytes, 34, 2) == 16);    // bits a sample
        CHECK(bytes.substr(36, 4) == "data");
        CHECK(numberAt(bytes, 40, 4) == bytes.size() - wavHeaderSize);
    }
}

TEST_CASE("The meter reads a full-scale 997 Hz tone as -3.01 LUFS and ignores silence") {
    Signal tone(samplesIn(1));
    for (int i = 0; i < sampleRate; ++i) {
        tone[i] = std::sin(2 * std::numbers::pi * 997 * i / sampleRate);
    }
    CHECK(std::abs(loudness(tone) + 3.01) < 0.05);
    tone.resize(samplesIn(2));
    CHECK(std::abs(loudness(tone) + 3.01) < 0.05);
}

TEST_CASE("The sounds are soft, level with each other and free of DC") {
    for (const Recipe& recipe : recipes()) {
        CAPTURE(recipe.name);
        const Signal signal = committedSignal(recipe);
        const double level = recipe.name == "drum_roll" ? -23.5 : -25.75; // the roll for the game
        CHECK(std::abs(loudness(signal) - level) < 1);
        CHECK(peakOf(signal) < fromDecibels(-6));
        const double mean = std::reduce(signal.begin(), signal.end()) / double(signal.size());
        CHECK(std::abs(mean) < fromDecibels(-80));
    }
}

TEST_CASE("Every sound starts and stops without a click, then has 300 ms of silence") {
    for (const Recipe& recipe : recipes()) {
        CAPTURE(recipe.name);
        const Signal signal = committedSignal(recipe);
        const std::span whole{signal};
        REQUIRE(whole.size() > samplesIn(0.4));
        CHECK(peakOf(whole.first(4)) < fromDecibels(-60));
        CHECK(peakOf(whole.last(samplesIn(0.302))) < fromDecibels(-60));
        CHECK(peakOf(whole.last(samplesIn(0.3))) == 0);
    }
}

TEST_CASE("The committed sounds are what the synthesiser makes") {
    for (const Recipe& recipe : recipes()) {
        CAPTURE(recipe.name);
        Signal difference = committedSignal(recipe);
        const std::vector<std::int16_t> made = render(recipe);
        REQUIRE(made.size() == difference.size());
        for (std::size_t i = 0; i < made.size(); ++i) {
            difference[i] = difference[i] * fullScale - made[i];
        }
        // Maths libraries differ in the last bit, which can tip the rounding of a sample.
        CHECK(peakOf(difference) <= 1);
    }
}
