#pragma once

// The characters that computers play: who they are, and what they say.

#include <nevasca/io/match.hpp>

#include <QStringList>

namespace nevasca::words {

/// Something public that has happened to a character.
enum class Occasion : std::uint8_t {
    Arrived,
    Built,  ///< gained an Animal, Heat or Ally
    Cooked, ///< equipped or stored a Food
    JustMissed,
    Stole,
    Repelled, ///< its raid failed
    Robbed,
    Defended,
    NearlyWon,
    Won,
    Lost,
};

enum class Mood : std::uint8_t { Calm, Glad, Upset };

Mood moodAfter(Occasion occasion);

/// The same in every language, so that the scoreboard knows them again.
QString nameOf(bots::Character character);
/// Such as "The builder".
QString roleOf(bots::Character character);
/// How it plays, and how to answer.
QString explanationOf(bots::Character character);
/// The built-in pictures that make its portrait, from the bottom up.
QStringList portraitOf(bots::Character character, Mood mood);

/// At least two things that it may say, each short enough for a bubble.
QStringList remarksOf(bots::Character character, Occasion occasion);
/// What it says of a game that is over, wherever that is shown.
QString farewellOf(bots::Character character, const rules::Table& table, rules::Seat seat);

} // namespace nevasca::words
