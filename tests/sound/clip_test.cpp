#include "sound/clip.hpp"
#include "support/catch.hpp"
#include "synth/sounds.hpp"

#include <algorithm>
#include <cstdlib>

using namespace nevasca;

static_assert(sound::sampleRate == synth::sampleRate);

TEST_CASE("Every sound of the synthesiser is built in, sample for sample") {
    for (const synth::Recipe& recipe : synth::recipes()) {
        CAPTURE(recipe.name);
        const auto clip = sound::Clip::named(QString::fromStdString(std::string{recipe.name}));
        const std::vector<std::int16_t> made = synth::render(recipe);
        REQUIRE(clip);
        REQUIRE(clip->size() == std::ssize(made));
        int largestDifference = 0;
        for (qsizetype i = 0; i < clip->size(); ++i) {
            largestDifference = std::max(largestDifference, std::abs((*clip)[i] - made[i]));
        }
        CHECK(largestDifference <= 1); // maths libraries differ in the last bit
    }
}

TEST_CASE("A name that no sound has finds no clip") {
    CHECK_FALSE(sound::Clip::named(GENERATE("", "kazoo", "dice.wav", "dice 100 0\ndice")));
}
