#pragma once

#include "app/play/scene.hpp"

namespace nevasca::app {

/// What the stage in the middle tells: the latest thing to have happened in public.
struct Story {
    enum class Shape : std::uint8_t { Card, Opening, Test, Battle, Ending };
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    struct Roll {
        rules::Seat seat = 0;
        rules::Dice dice{}; ///< 0 before they are rolled
        Line sum{};
        std::array<bool, 2> justRolled{};
        std::optional<int> total{}; ///< once a battle is fought
    };

    Shape shape = Shape::Card;
    QString title{};
    std::optional<Subject> card{};
    QString text{};
    Tone tone = Tone::Plain;
    std::vector<Roll> rolls{};
};

Story storyOf(const Scene& scene);

/// What the table is waiting for.
QString promptOf(const Scene& scene);

} // namespace nevasca::app
