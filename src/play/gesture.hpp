#pragma once

// What a surface can ask of the GameController, and how it is offered.

#include "words/card_text.hpp"

#include <nevasca/rules/game.hpp>

namespace nevasca::play {

/// A place on the table, where cards fly from or are dropped.
struct Spot {
    enum Area : std::uint8_t { Deck, Discards, Hand, Cabin, Pantry, Stage, Die, Bonus, Weather };

    Area area = Stage;
    int index = 0;                        ///< which deck, seat or die
    std::optional<words::Subject> card{}; ///< within a cabin, or among a seat's bonuses

    bool operator==(const Spot&) const = default;
};

enum class Request : std::uint8_t {
    ShowHand,
    HideHand,
    Throw,
    Skip,        ///< the running animation
    PutBack,     ///< a picked card, a hint or a question
    TakeBack,    ///< every card that was set aside
    AimFreeRaid, ///< turns the raids on the roofs into calls for a free one, or back
    Hint,
    Why,    ///< shows the best moves in place of the hint
    PlayOn, ///< ends an exercise, and plays its answer
    Undo,
    Redo,
    Results,
};

/// Asks for the uses of a card in hand, or puts it back.
struct Pick {
    rules::CardId card{};
    bool operator==(const Pick&) const = default;
};

/// Plays the one use of the card that belongs on that spot or, with no die or player to aim at, on
/// the stage. Failing that, it picks the card.
struct Drop {
    rules::CardId card{};
    Spot spot;
    bool operator==(const Drop&) const = default;
};

/// With open hands, looks at this person's.
struct Browse {
    rules::Seat seat = 0;
    bool operator==(const Browse&) const = default;
};

/// Lays a card of the open hand face down, to be played later in the turn.
struct SetAside {
    rules::CardId card{};
    bool operator==(const SetAside&) const = default;
};

/// Asks for a card by what it is for, so that the hand need not be open.
struct Call {
    enum Purpose : std::uint8_t { Aside, Dish, Store, FreeRaid, Attack, Rune, Save, Reroll };

    Purpose purpose{};
    int which = 0; ///< the place of a card that was set aside, or the seat to raid
    bool operator==(const Call&) const = default;
};

using Gesture = std::variant<Request, rules::Command, Pick, Drop, Browse, SetAside, Call>;

/// Whether the gesture may play a move of the game.
inline bool isMove(const Gesture& gesture) {
    return std::holds_alternative<rules::Command>(gesture) || std::holds_alternative<Call>(gesture);
}

/// Reasons other than the rules for refusing a gesture.
enum class Obstacle : std::uint8_t {
    Replaying,
    Showing,
    OtherSeat,
    OnPhone,
    HandOver,
    HandHidden,
    NothingToRedo,
    NothingFound,
    InExercise,
};

struct Reason {
    std::variant<rules::Refusal, rules::UndoRefusal, Obstacle> cause;
    QString text;

    bool operator==(const Reason&) const = default;
};

struct Offer {
    Gesture gesture{};
    QString label{};
    QString icon{};
    QString detail{};
    QString chance{}; ///< such as "58%", if dice are involved
    double odds = 0;  ///< that chance as a number
    std::optional<Reason> refusal{};
    /// Every press of a quick burst counts, and not only the first.
    bool takesBursts = false;
    std::vector<Spot> targets{}; ///< where dropping its card chooses it

    bool operator==(const Offer&) const = default;
};

} // namespace nevasca::play
