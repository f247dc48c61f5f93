#include "sound/mixer.hpp"
#include "support/catch.hpp"

#include <QtEndian>

using namespace nevasca::sound;
using namespace std::chrono_literals;

namespace {

using Samples = std::vector<std::int16_t>;

constexpr Clock::time_point start{24h * 400};

QByteArray pcmOf(const Samples& samples) {
    QByteArray pcm(2 * std::ssize(samples), '\0');
    qToLittleEndian<std::int16_t>(samples.data(), std::ssize(samples), pcm.data());
    return pcm;
}

} // namespace

TEST_CASE("A sound plays once, and silence follows") {
    const QByteArray pcm = pcmOf({1, -2, 300});
    Mixer mixer;
    mixer.add(Clip{pcm}, 100, start);
    CHECK(mixer.take(2, start) == Samples{1, -2});
    CHECK_FALSE(mixer.isEmpty());
    CHECK(mixer.take(3, start) == Samples{300, 0, 0});
    CHECK(mixer.isEmpty());
}

TEST_CASE("Sounds overlap, each at its own volume, and half the volume is a quarter as strong") {
    const QByteArray pcm = pcmOf({400, 40, 4});
    Mixer mixer;
    mixer.add(Clip{pcm}, 100, start);
    mixer.take(1, start);
    mixer.add(Clip{pcm}, 50, start);
    CHECK(mixer.take(3, start) == Samples{40 + 100, 4 + 10, 1});
}

TEST_CASE("A sum that is too loud is held at full scale") {
    const QByteArray pcm = pcmOf({30000, -30000});
    Mixer mixer;
    mixer.add(Clip{pcm}, 100, start);
    mixer.add(Clip{pcm}, 100, start);
    CHECK(mixer.take(2, start) == Samples{32767, -32768});
}

TEST_CASE("A sound that cannot begin in time is dropped, and a later one is not") {
    const QByteArray late = pcmOf({1, 1});
    const QByteArray timely = pcmOf({20, 20});
    Mixer mixer;
    mixer.add(Clip{late}, 100, start);
    mixer.add(Clip{timely}, 100, start + 1ms);
    CHECK(mixer.take(1, start + 1ms + Mixer::longestDelay) == Samples{20});
}

TEST_CASE("A long sound goes on while it keeps time, and is dropped when the output stalls") {
    const QByteArray pcm = pcmOf(Samples(3 * sampleRate, 7));
    Mixer mixer;
    mixer.add(Clip{pcm}, 100, start);
    mixer.take(sampleRate, start);
    CHECK(mixer.take(1, start + 1s + Mixer::longestDelay) == Samples{7});
    mixer.take(0, start + 1s + Mixer::longestDelay + 1ms);
    CHECK(mixer.isEmpty());
}
