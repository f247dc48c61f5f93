#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace nevasca::rules {

inline constexpr int minPlayers = 2;
inline constexpr int maxPlayers = 4;
inline constexpr int maxRounds = 8;
inline constexpr int openingHandSize = 4;
inline constexpr int easiestTest = 7;
inline constexpr int hardestTest = 12;
inline constexpr int drawsPerTurn = 3;
inline constexpr int actionsPerTurn = 3;
inline constexpr int cardsToStore = 3;
inline constexpr int dieFaces = 6;

// Limits on a pack. They let a set of cards fit in 64 bits, and a count in one byte.
inline constexpr int maxCardTypes = 64;
inline constexpr int maxWeatherCards = 64;
inline constexpr int maxCopies = 255;
inline constexpr int maxAmount = 20;

/// A place at the table, counted clockwise from 0.
using Seat = int;
using Dice = std::array<int, 2>;

/// Positions in a Pack's lists.
enum class CardId : std::uint8_t {};
enum class WeatherId : std::uint8_t {};

enum class Deck : std::uint8_t { Cabin, Food, Special };
inline constexpr std::array allDecks{Deck::Cabin, Deck::Food, Deck::Special};

enum class Kind : std::uint8_t { Animal, Heat, Food, Ally, Special };
inline constexpr std::array allKinds{Kind::Animal, Kind::Heat, Kind::Food, Kind::Ally,
                                     Kind::Special};

constexpr Deck deckOf(Kind kind) {
    if (kind == Kind::Food) {
        return Deck::Food;
    }
    return kind == Kind::Special ? Deck::Special : Deck::Cabin;
}

constexpr bool isImprovement(Kind kind) {
    return kind == Kind::Animal || kind == Kind::Heat || kind == Kind::Food;
}

/// An array that only `Key` can index.
template <class Key, class Value, std::size_t Size>
struct KeyedArray {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const {
        return values[static_cast<std::size_t>(key)];
    }
    bool operator==(const KeyedArray&) const = default;
};

template <class Value>
using PerDeck = KeyedArray<Deck, Value, allDecks.size()>;
template <class Value>
using PerKind = KeyedArray<Kind, Value, allKinds.size()>;
template <class Value>
using PerSeat = KeyedArray<Seat, Value, maxPlayers>;

/// Builds a visitor for Commands or Events out of lambdas.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Lets a visitor treat several alternatives alike by naming them. A bare `auto` would also
/// silently match any that are added later.
template <class Type, class... Types>
concept OneOf = (std::same_as<Type, Types> || ...);

} // namespace nevasca::rules
