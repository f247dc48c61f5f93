#pragma once

#include <nevasca/rules/containers.hpp>
#include <nevasca/rules/house.hpp>
#include <nevasca/rules/pack.hpp>

#include <optional>

namespace nevasca::rules {

/// Putting Food in play costs an action, so no cabin can ever hold more than this.
inline constexpr int maxFoodInCabin = maxPlayers * maxRounds * actionsPerTurn;

class Cabin {
public:
    using Pantry = BoundedList<CardId, maxFoodInCabin>;

    void add(CardId card, Kind kind) {
        cards_.add(card);
        ++counts_[kind];
        if (kind == Kind::Food) {
            pantry_.push(card);
        }
    }

    /// The Ally must be here.
    void removeAlly(CardId card) {
        cards_.remove(card);
        --counts_[Kind::Ally];
    }

    /// There must be Food.
    CardId takeNewestFood() {
        const CardId card = pantry_.back();
        pantry_.pop();
        cards_.remove(card);
        --counts_[Kind::Food];
        return card;
    }

    /// A Heat must be ready.
    void flipHeat() { ++flippedHeat_; }
    void restoreHeat() { flippedHeat_ = 0; }

    const Pile& cards() const { return cards_; }
    /// The Food among cards(), oldest first.
    const Pantry& pantry() const { return pantry_; }
    int count(Kind kind) const { return counts_[kind]; }
    int food() const { return count(Kind::Food); }
    int improvements() const { return count(Kind::Animal) + count(Kind::Heat) + food(); }
    int flippedHeat() const { return flippedHeat_; }
    int readyHeat() const { return count(Kind::Heat) - flippedHeat_; }

    bool operator==(const Cabin&) const = default;

private:
    Pile cards_;
    Pantry pantry_;
    PerKind<std::uint8_t> counts_;
    std::uint8_t flippedHeat_ = 0;
};

enum class Phase : std::uint8_t { Draw, Act, Test, Attack, Defend, Over };

/// A test whose roll has failed so far.
struct Test {
    CardId card{};
    Dice dice{};
    int spareRolls = 0;

    bool operator==(const Test&) const = default;
};

/// Everything that the whole table can see.
struct Table {
    int players = 0;
    int rounds = 0; ///< a fair finish lowers it
    int target = 0; ///< the Food that ends the game early, or 0
    Seat first = 0;

    Phase phase = Phase::Draw;
    BoundedList<WeatherId, maxRounds> weatherSoFar;
    Seat turn = 0;
    int drawsLeft = 0;
    int actionsLeft = 0;
    SeatSet attacked; ///< this turn, by attacks that count toward the limit

    PerSeat<Cabin> cabins;
    PerSeat<PerDeck<std::uint16_t>> backs; ///< each hand, counted by card back
    PerDeck<std::uint16_t> deckSizes;
    Pile discards; ///< of all three decks
    PerDeck<std::optional<CardId>> topDiscards;

    Test test;         ///< in Phase::Test
    Seat defender = 0; ///< in Phase::Attack and Phase::Defend
    // Specials that still count in this test or battle. The cards are already among the discards.
    Pile ownSpecials;
    Pile defenderSpecials;

    HouseRules house{};

    int round() const { return weatherSoFar.size(); }
    WeatherId weather() const { return weatherSoFar.back(); }
    /// The Food that still ends the game early, or 0: a fair finish cannot shorten the last round.
    int liveTarget() const { return house.fairFinish && round() == rounds ? 0 : target; }
    bool inBattle() const { return phase == Phase::Attack || phase == Phase::Defend; }
    Seat toAct() const { return phase == Phase::Defend ? defender : turn; }
    Seat after(Seat seat) const { return seat + 1 == players ? 0 : seat + 1; }
    bool hasSeat(Seat seat) const { return seat >= 0 && seat < players; }
    SeatSet seats() const {
        SeatSet all;
        for (Seat seat = 0; seat < players; ++seat) {
            all.insert(seat);
        }
        return all;
    }
    /// How many turns of a round come before that of `seat`.
    int placeInRound(Seat seat) const { return seat - first + (seat < first ? players : 0); }
    bool areNeighbours(Seat one, Seat other) const {
        return after(one) == other || after(other) == one;
    }

    bool operator==(const Table&) const = default;
};

/// All that one seat may know.
struct View {
    Table table;
    Seat seat = 0;
    Pile hand;

    bool operator==(const View&) const = default;
};

/// The weather cards that have not been revealed.
IdSet<WeatherId> weatherToCome(const Pack& pack, const Table& table);

/// The cards in the decks and in the other hands, which the holder of `hand` cannot tell apart.
Pile unseenCards(const Pack& pack, const Table& table, const Pile& hand);

} // namespace nevasca::rules
