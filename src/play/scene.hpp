#pragma once

// All that one surface may show, ready to draw. A hidden card is not in it, so none can be shown.

#include "play/choreography.hpp"
#include "words/neighbours.hpp"

namespace nevasca::play {

enum class State : std::uint8_t {
    HandOver,  ///< a person's turn begins, and they have yet to take the mouse
    Deciding,  ///< a person decides
    Showing,   ///< the last move is being acted out
    Throwing,  ///< the show waits for a person's throw
    Thinking,  ///< a computer decides
    Paused,    ///< a sheet covers the table
    Replaying, ///< a replay rests between moves
    Over,
};

/// A card, a free place or a number on the table.
struct Item {
    enum class Form : std::uint8_t { Card, Token, Plate, Slot, Figure, Back };

    Form form = Form::Token;
    std::optional<words::Subject> card{};
    QString icon{};
    QString text{};
    QString meaning{}; ///< shown in its tooltip
    int copies = 1;
    int flipped = 0;
    bool lit = false;
    bool isNew = false;
    rules::IdSet<rules::RollType> cancelled{}; ///< what the weather keeps it from adding to

    bool operator==(const Item&) const = default;
};

/// The character who lives in a cabin.
struct NeighbourScene {
    bots::Character character{};
    words::Mood mood = words::Mood::Calm;
    QString remark{}; ///< the last that it made, if any
    bool isSpeaking = false;

    bool operator==(const NeighbourScene&) const = default;
};

struct CabinScene {
    rules::Seat seat = 0;
    QString name{};
    QString score{};
    QString inWords{};
    QString ribbon{};   ///< such as "One more wins!"
    QString tieBreak{}; ///< the count that would settle a tie for the most Food
    QString badge{};    ///< an icon, for a computer or a phone
    bool lit = false;
    bool leads = false;
    bool hasWon = false;
    bool hasFire = false;
    std::vector<Item> pantry{};
    std::vector<Item> shelf{};
    std::vector<Item> ledger{};  ///< attack, defence, the next tests, then the backs in hand
    std::optional<Offer> raid{}; ///< refused or not
    std::optional<Offer> browse{};
    std::optional<NeighbourScene> neighbour{};
};

struct DeckScene {
    rules::Deck deck{};
    int size = 0;
    Offer draw;
    std::optional<Item> discards{};
};

struct HandCard {
    rules::CardId card{};
    int copies = 0;
    Offer pick{};           ///< its chance is the card's tag
    bool isNew = false;     ///< drawn in this turn
    bool isUseless = false; ///< for now
    std::vector<Offer> uses{};
};

/// The private part of a surface.
struct HandBarScene {
    struct Note {
        QString heading;
        QString text{};
    };

    rules::Seat owner = 0;
    QString name{};
    bool isOpen = false;                         ///< from the warning on
    bool isLarge = false;                        ///< the hand may need two rows
    std::optional<std::vector<HandCard>> hand{}; ///< while it is face up
    std::optional<rules::CardId> picked{};
    bool setsAside = false;
    std::vector<Offer> backs{}; ///< the cards that are played face down
    std::optional<Offer> takeBack{};
    std::optional<Offer> show{};
    Note note{}; ///< a hint, or the news
    std::optional<Offer> hide{};
    std::optional<Offer> hint{};             ///< asks for one, or for its best moves
    std::optional<rules::Command> advised{}; ///< by the hint in the note
    /// The advised move again, when pointing at it on the table would tell the others of the hand.
    std::optional<Offer> shortcut{};
    bool holdToLook = false;
};

struct LessonScene {
    QString text;
    double progress = 0;
    std::optional<Gesture> next{}; ///< what to point at
};

struct ExerciseScene {
    QString text;
    Offer showBest;
    Offer playOn;
};

struct Scene {
    /// Whether the other players must look away, or have something to watch.
    enum class Light : std::uint8_t { Plain, Private, Spotlight };

    State state = State::Paused;
    /// Rises whenever the offers change their meaning, so that a stale request can be detected.
    int decision = 0;
    // From this surface's InputPolicy.
    bool isHandingOver = false;
    bool admitsCommands = true;
    io::SharedPack pack;
    rules::Table table; ///< as far as the show has come
    Light light = Light::Plain;

    std::vector<CabinScene> cabins;
    std::vector<DeckScene> decks;
    Stage stage;
    QString prompt;
    std::vector<Offer> choices;    ///< those that need no secret
    std::vector<Offer> spareRolls; ///< one for each die, if there is one to use
    /// Whose dice this surface may throw.
    std::optional<rules::Seat> thrower;
    /// The one offer that stands out.
    std::optional<Gesture> highlight;
    HandBarScene handBar;
    Offer undo;
    Offer redo;

    std::optional<LessonScene> lesson;
    std::optional<ExerciseScene> exercise;
    std::vector<rules::Pile> openHands; ///< in the replay of a finished game

    /// Whether a test or a raid is under way, or being shown.
    bool hasRoll() const;
    /// All of them, refused or not, in an order that depends on nothing else.
    std::vector<const Offer*> offers() const;
    const Offer* find(const Gesture& gesture) const;
    /// What a press on one of that seat's dice does: throw them, or use a spare roll.
    std::optional<Offer> offerOnDie(rules::Seat seat, int die) const;
    /// The next thing to do on the way to `command`: throw, show the hand, pick the card, give it.
    std::optional<Gesture> nextToward(const rules::Command& command) const;
};

} // namespace nevasca::play
