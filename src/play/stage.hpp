#pragma once

#include "words/wording.hpp"

namespace nevasca::play {

/// What the middle of the table shows to everyone.
struct Stage {
    enum class Kind : std::uint8_t { Card, Turn, Curtain, Opening, Test, Raid, Ending };
    enum class Mood : std::uint8_t { Plain, Success, Failure, NearMiss, Triumph };

    struct Die {
        enum class Pose : std::uint8_t { Resting, Waiting, Rolling };

        Pose pose = Pose::Waiting;
        int face = 0; ///< only at rest

        bool operator==(const Die&) const = default;
    };

    /// One player's dice and what is added to them.
    struct Side {
        rules::Seat seat = 0;
        QString name{};
        std::array<Die, 2> dice{};
        rules::Bonuses bonuses{};
        std::size_t counted = 0;    ///< how many of them the total includes so far
        std::optional<int> total{}; ///< once the dice rest
        bool won = false;
        QString inWords{};

        bool operator==(const Side&) const = default;
    };

    Kind kind = Kind::Card;
    QString title{};
    std::optional<words::Subject> card{}; ///< in a raid, the Food at stake
    QString text{};
    Mood mood = Mood::Plain;
    std::vector<Side> sides{};
    int mark = 0;       ///< what a test must reach
    QString stakes{};   ///< when this roll could win the game
    QStringList news{}; ///< as a turn begins, what the others did since that player's last

    bool operator==(const Stage&) const = default;
};

/// The winners first, then by Food and by Improvements. The game must be over.
std::vector<rules::Seat> seatsByStanding(const rules::Table& table);

/// From the table alone: the turn, the failed test, the raid about to be rolled, or the ending.
Stage stageOf(const words::Wording& words, const rules::Table& table);

/// Tells the others to look away from that player's hand.
Stage curtainStage(const words::Wording& words, rules::Seat seat);

Stage weatherStage(const words::Wording& words, const QString& title, rules::WeatherId weather);
/// The test under way, before its dice are thrown.
Stage testStage(const words::Wording& words, const rules::Table& table);
/// The raid under way, before its dice are thrown.
Stage raidStage(const words::Wording& words, const rules::Table& table);

/// Lays the dice of `sum` down, with the first `counted` of its bonuses added.
void count(const words::Wording& words, Stage::Side& side, const rules::Sum& sum,
           std::size_t counted);
/// Says what the defender must roll to match the attacker's total.
QString challengeToDefender(const Stage& stage);

/// Says how a test's total compares with its mark.
void judgeTest(Stage& stage);

} // namespace nevasca::play
