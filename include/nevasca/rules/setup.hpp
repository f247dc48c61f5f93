#pragma once

#include <nevasca/rules/chance.hpp>
#include <nevasca/rules/pack.hpp>

#include <algorithm>
#include <optional>

namespace nevasca::rules {

enum class Mode : std::uint8_t { Classic, IceClock, Greedy };
inline constexpr std::array allModes{Mode::Classic, Mode::IceClock, Mode::Greedy};

/// The values that a mode allows for an option. The lowest is the default.
struct Range {
    int lowest = 0;
    int highest = 0;

    constexpr bool contains(int value) const { return value >= lowest && value <= highest; }
};

/// All that sets a mode apart.
struct ModeRules {
    Range rounds;
    Range targets; ///< the Food that wins at once; 0 means that no number does
};

constexpr ModeRules rulesOf(Mode mode) {
    constexpr Range everyRound{maxRounds, maxRounds};
    switch (mode) {
    case Mode::Classic: break;
    case Mode::IceClock: return {.rounds = {5, maxRounds}, .targets = {0, 0}};
    case Mode::Greedy: return {.rounds = everyRound, .targets = {7, 8}};
    }
    return {.rounds = everyRound, .targets = {6, 6}};
}

constexpr Range roundsAllowed(Mode mode) { return rulesOf(mode).rounds; }
constexpr Range targetsAllowed(Mode mode) { return rulesOf(mode).targets; }

/// From the lowest value of an option that any mode allows to the highest.
constexpr Range inAnyMode(Range (&allowed)(Mode)) {
    Range widest = allowed(allModes.front());
    for (const Mode mode : allModes) {
        widest.lowest = std::min(widest.lowest, allowed(mode).lowest);
        widest.highest = std::max(widest.highest, allowed(mode).highest);
    }
    return widest;
}

struct Setup {
    int players = minPlayers;
    Mode mode = Mode::Classic;
    std::optional<int> rounds; ///< without it, the mode's default
    std::optional<int> target; ///< without it, the mode's default
    std::optional<Seat> first; ///< without it, the dice decide
    std::uint64_t seed = 0;
    Stack stack;

    int roundsToPlay() const { return rounds.value_or(roundsAllowed(mode).lowest); }
    int foodToWin() const { return target.value_or(targetsAllowed(mode).lowest); }
    bool operator==(const Setup&) const = default;
};

enum class SetupFault : std::uint8_t {
    Players,
    Rounds,
    Target,
    FirstSeat,
    TooFewCards,
    TooLittleWeather,
    StackedInWrongDeck,
    StackedTooManyCopies,
    StackedWeather,
    StackedDie,
};

/// Why a game cannot start like this, if it cannot.
std::optional<SetupFault> findFault(const Pack& pack, const Setup& setup);
/// Whether `stack` can come out of these face-down cards and this unrevealed weather.
std::optional<SetupFault> findFault(const Pack& pack, const Stack& stack, Pile decks,
                                    IdSet<WeatherId> weather);

} // namespace nevasca::rules
