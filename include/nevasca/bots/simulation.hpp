#pragma once

#include <nevasca/bots/player.hpp>
#include <nevasca/rules/result.hpp>
#include <nevasca/rules/setup.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace nevasca::bots {

/// The View of the seat to act, borrowed rather than copied, with what that seat may do.
struct Decision {
    const rules::Pack& pack;
    const rules::Table& table;
    const rules::Pile& hand;
    std::span<const rules::Command> legal; ///< never empty

    rules::View view() const { return {table, table.toAct(), hand}; }
};

/// A computer player. It returns a legal command, takes all its randomness from the generator that
/// it is given, and may be called from several threads at once.
using Strategy = std::function<rules::Command(const Decision&, rules::Random&)>;

Strategy strategyOf(Level level);

/// A share of the games, with its 95% interval.
struct Share {
    double mean = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval, which holds near 0 and 1 too. `games` is positive.
Share shareOf(double wins, std::int64_t games);

struct Statistics {
    /// A win has this many parts, so that shared wins add up exactly in any order.
    static constexpr int partsOfAWin = 12;

    Share shareOfPlayer(int player) const;
    Share shareOfSeat(rules::Seat seat) const;
    double meanRounds() const;

    std::int64_t games = 0;
    std::int64_t commands = 0;
    rules::PerSeat<std::int64_t> partsByPlayer; ///< in the order that the players were given
    rules::PerSeat<std::int64_t> partsBySeat;   ///< seat 0 opens every round
    rules::KeyedArray<int, std::int64_t, rules::maxRounds + 1> byLastRound;
    rules::KeyedArray<rules::Ending, std::int64_t, rules::allEndings.size()> byEnding;
    /// Commands that took the card from a hand: to summon, test, store or play it.
    rules::KeyedArray<rules::CardId, std::int64_t, rules::maxCardTypes> uses;
    rules::PerDeck<std::int64_t> draws{}; ///< that a player chose

    bool operator==(const Statistics&) const = default;
};

/// Whom HouseRules::help is for, as the players move from seat to seat.
enum class Help : std::uint8_t { StaysWithSeats, FollowsPlayers };

/// Plays `games` games by the rules of `setup`, moving each player on by one seat from game to
/// game. Its players, first seat, seed and stack are ignored. Nothing if cancelled. `progress` is
/// called on the caller's thread. Throws std::invalid_argument if such a game cannot start.
std::optional<Statistics> simulate(const rules::Pack& pack, rules::Setup setup,
                                   std::span<const Strategy> players, int games,
                                   const Effort& effort,
                                   const std::function<void(int done, int total)>& progress = {},
                                   Help help = Help::StaysWithSeats);

} // namespace nevasca::bots
