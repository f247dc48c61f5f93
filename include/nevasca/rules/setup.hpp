#pragma once

#include <nevasca/rules/chance.hpp>
#include <nevasca/rules/house.hpp>
#include <nevasca/rules/pack.hpp>

#include <algorithm>
#include <optional>
#include <variant>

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

/// All that the readers, the checks and a set-up screen need to know of a house rule.
struct HouseRuleDescriptor {
    using Number = std::optional<int> HouseRules::*;
    using Switch = bool HouseRules::*;
    using NumberPerSeat = PerSeat<int> HouseRules::*;

    std::variant<Number, Switch, NumberPerSeat> member;
    Range values{0, 1};
    std::optional<int> printed{}; ///< the Number that changes nothing, if there is one
    IdSet<Mode> notIn{};
};

constexpr HouseRuleDescriptor describe(HouseRule rule) {
    using House = HouseRules;
    switch (rule) {
    case HouseRule::FoodToWin:
        return {
            .member = &House::foodToWin, .values = {3, 5}, .notIn = {Mode::IceClock, Mode::Greedy}};
    case HouseRule::OpeningHand: return {&House::openingHand, {0, 6}, openingHandSize};
    case HouseRule::FirstDifficulty: return {&House::firstDifficulty, {5, 8}, easiestTest};
    case HouseRule::MostSpecials: return {&House::mostSpecials, {2, 8}};
    case HouseRule::FuryCounts: return {&House::furyCounts};
    case HouseRule::LastFoodSafe: return {&House::lastFoodSafe};
    case HouseRule::FairFinish: return {.member = &House::fairFinish, .notIn = {Mode::IceClock}};
    case HouseRule::Help: break;
    }
    return {&House::help, {0, 3}};
}

/// The rules that make play differ from the printed game.
IdSet<HouseRule> rulesOn(const HouseRules& house);
/// `house` without the rules that do not apply to that mode and number of players.
HouseRules fittedTo(Mode mode, int players, HouseRules house);

struct Setup {
    int players = minPlayers;
    Mode mode = Mode::Classic;
    std::optional<int> rounds; ///< without it, the mode's default
    std::optional<int> target; ///< without it, the mode's default
    std::optional<Seat> first; ///< without it, the dice decide
    std::uint64_t seed = 0;
    Stack stack;
    HouseRules house{};

    int roundsToPlay() const { return rounds.value_or(roundsAllowed(mode).lowest); }
    int foodToWin() const {
        return house.foodToWin.value_or(target.value_or(targetsAllowed(mode).lowest));
    }
    int cardsDealt() const { return house.openingHand.value_or(openingHandSize); }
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
    HouseRule,
};

/// The first house rule whose value is out of range, or that does not apply to this game.
std::optional<HouseRule> findBadHouseRule(const Setup& setup);

/// Why a game cannot start like this, if it cannot.
std::optional<SetupFault> findFault(const Pack& pack, const Setup& setup);
/// Whether `stack` can come out of these face-down cards and this unrevealed weather.
std::optional<SetupFault> findFault(const Pack& pack, const Stack& stack, Pile decks,
                                    IdSet<WeatherId> weather);

} // namespace nevasca::rules
