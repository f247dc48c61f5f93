// nevasca-synth FOLDER writes every sound there as a WAV file.

#include "synth/sounds.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

namespace {

using namespace nevasca::synth;

std::string littleEndian(std::size_t value, int byteCount) {
    std::string bytes;
    for (int i = 0; i < byteCount; ++i) {
        bytes += static_cast<char>((value >> (8 * i)) & 0xffU);
    }
    return bytes;
}

std::string riffChunk(const std::string& tag, const std::string& content) {
    return tag + littleEndian(content.size(), 4) + content;
}

std::string wavBytes(const std::vector<std::int16_t>& samples) {
    constexpr int pcm = 1;
    constexpr int channels = 1;
    constexpr int sampleBytes = 2;
    const std::string format = littleEndian(pcm, 2) + littleEndian(channels, 2) +
                               littleEndian(sampleRate, 4) +
                               littleEndian(sampleRate * sampleBytes, 4) +
                               littleEndian(sampleBytes, 2) + littleEndian(8 * sampleBytes, 2);
    std::string data;
    for (const std::int16_t sample : samples) {
        data += littleEndian(static_cast<std::uint16_t>(sample), sampleBytes);
    }
    return riffChunk("RIFF", "WAVE" + riffChunk("fmt ", format) + riffChunk("data", data));
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc != 2 || argv[1][0] == '-' || argv[1][0] == '\0') {
        std::cerr << "Usage: nevasca-synth FOLDER\nWrites the game's sounds there as WAV files.\n";
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        std::cerr << "Cannot create " << folder << ": " << error.message() << '\n';
        return 1;
    }
    for (const Recipe& recipe : recipes()) {
        const auto path = (folder / recipe.name).replace_extension("wav");
        std::ofstream file{path, std::ios::binary};
        file << wavBytes(render(recipe));
        file.close();
        if (!file) {
            std::cerr << "Cannot write " << path << '\n';
            return 1;
        }
    }
    return 0;
}
