#pragma once

// How events are acted out. It is given only what an onlooker saw, so no hidden face can fly.

#include "app/sound/speaker.hpp"
#include "app/words/card_text.hpp"

#include <nevasca/rules/event.hpp>

namespace nevasca::app {

struct Spot {
    enum Area : std::uint8_t { Deck, Discards, Hand, Shelf, Pantry, Hearth, Stage, WeatherTrack };

    Area area = Stage;
    int index = 0; ///< which deck or seat

    bool operator==(const Spot&) const = default;
};

struct Flight {
    std::variant<Subject, rules::Deck> face; ///< a deck stands for its back
    Spot from;
    Spot to;
    bool turnsOver = false;
};

/// One step of an animation.
struct Beat {
    enum class Extra : std::uint8_t { None, Tumble, Weather, Celebration };

    rules::Table table;   ///< what lies on the table meanwhile
    std::size_t told = 0; ///< how much of the log the stage has reached
    int milliseconds = 0; ///< at normal speed
    std::optional<Sound> sound;
    std::vector<Flight> flights;
    Extra extra = Extra::None;
};

/// The beats that lead from `before` to `after`, through the events of `log` from `first` on.
std::vector<Beat> choreograph(const rules::Pack& pack, const rules::Table& before,
                              const rules::Table& after, const rules::Events& log,
                              std::size_t first);

} // namespace nevasca::app
