#pragma once

// The animation of a move. Its tables come from the rules, and it shows no card that is in a hand.

#include "play/clock.hpp"
#include "play/gesture.hpp"
#include "play/stage.hpp"

namespace nevasca::play {

struct Flight {
    enum class Style : std::uint8_t { Card, Flip, Token };

    std::variant<words::Subject, rules::Deck> face; ///< a deck stands for its back
    Spot from;
    Spot to;
    Style style = Style::Card;
};

struct Motion {
    enum class Flourish : std::uint8_t { None, Weather, Shudder, Confetti };

    Duration lasts{}; ///< at normal speed
    std::vector<Flight> flights{};
    Flourish flourish = Flourish::None;
};

/// One step of a move's animation.
struct Beat {
    rules::Table table;
    Stage stage;
    std::size_t told = 0; ///< how many events the log may show at this beat
    Motion motion{};
    QString sound{}; ///< a name in assets/sounds
    /// The show waits here for this seat to throw its dice.
    std::optional<rules::Seat> thrower{};
};

struct Show {
    std::vector<Beat> beats;
    Stage closing; ///< what stays on the stage afterwards
    bool hasDice = false;
};

/// The animation of the move that led to that moment of the game's history.
Show choreograph(const io::Match& match, std::size_t moment);

} // namespace nevasca::play
