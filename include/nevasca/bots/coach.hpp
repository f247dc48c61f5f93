#pragma once

// Why a move is good. The search chooses what is worth saying; every chance in a Reason is exact,
// from 0 to 1, and a raid's assumes that the other side adds no Special.

#include <nevasca/bots/player.hpp>

#include <optional>
#include <variant>
#include <vector>

namespace nevasca::bots {

/// What a move is for.
namespace purpose {

struct Wins {};
struct CallsLastRound {};
/// No other command is legal.
struct Forced {};
struct NothingHelps {};

/// What the search would go on to spend on a test that fails.
struct Reserve {
    std::vector<rules::CardId> specials{};
    int heat = 0;
    bool spareRolls = false; ///< the move leaves some

    bool empty() const { return specials.empty() && heat == 0 && !spareRolls; }
};

struct Passes {
    double alone = 0;
    Reserve reserve{};
    double withReserve = 0; ///< if it is spent in the best way
    bool winsGame = false;
};

struct Stores {
    bool winsGame = false;
};

struct Steals {
    enum class Stakes : std::uint8_t { Food, WinsGame, OneFromWinning, Leader };

    rules::Seat target = 0;
    double alone = 0;
    std::vector<rules::CardId> specials{}; ///< that the search would add
    double withSpecials = 0;
    Stakes stakes = Stakes::Food;
};

/// A Special changes the chance of winning the battle under way.
struct Shifts {
    double from = 0;
    double to = 0;
};

/// Goes into the battle with no more Specials.
struct Stands {
    double chance = 0;
    std::optional<rules::CardId> kept{}; ///< one that could have been played
};

/// A roll that the seat may make later.
struct LaterRoll {
    rules::RollType type = rules::RollType::Test;
    rules::CardId card{};       ///< of a test
    rules::Seat rival = 0;      ///< of a battle
    bool withHeat = false;      ///< rolled again with each Heat that is ready
    bool inCalmWeather = false; ///< because the current weather hides the gain
};

/// Once the card is in the cabin, a later roll is likelier.
struct Improves {
    LaterRoll roll;
    double from = 0;
    double to = 0;
    std::optional<double> test{}; ///< the chance of getting it there, unless it is an Ally
};

/// Improvements decide a game in which the Food is level.
struct BreaksTie {};
/// An Ally needs no test, and cannot be stolen.
struct Joins {};

/// The draw may leave `copies` of a dish in hand, besides any whole sets.
struct Collects {
    int copies = 0;
    double chance = 0;
};

/// The draw gives a Food to test.
struct Supplies {
    int held = 0;
    double test = 0;
};

struct Hope {
    /// A card is the first of these that it can be. A Rescue helps a test for Food.
    enum class Find : std::uint8_t { Animal, Heat, Ally, FreeRaid, Rescue, Guard, Boost };

    Find find{};
    double chance = 0;
};

/// The one or two sorts of card that add the most to the worth of a draw.
struct Seeks {
    std::vector<Hope> hopes;
};

/// Keeps a Special, which takes the next test for Food `from` one chance `to` another. They are
/// equal for one that is kept for something else.
struct Saves {
    rules::CardId special{};
    double from = 0;
    double to = 0;
};

/// Gives up a test, because the search prefers `next`.
struct MovesOn {
    rules::Command next;
};

} // namespace purpose

using Purpose = std::variant<purpose::Wins, purpose::CallsLastRound, purpose::Forced,
                             purpose::NothingHelps, purpose::Passes, purpose::Stores,
                             purpose::Steals, purpose::Shifts, purpose::Stands, purpose::Improves,
                             purpose::BreaksTie, purpose::Joins, purpose::Collects,
                             purpose::Supplies, purpose::Seeks, purpose::Saves, purpose::MovesOn>;

/// What is wrong with another move. A `chance` is that move's own, with nothing added.
namespace drawback {

/// The search means to make it afterwards, and it will still be legal.
struct CanWait {};
struct Unlikely {
    double chance = 0;
};
struct SpendsCard {
    double chance = 0;
};
/// It spends the card that the better move keeps.
struct TooSoon {
    double chance = 0;
};
/// It keeps the card that the better move plays in a battle.
struct HoldsBack {};
struct CostsAction {
    double chance = 0;
};
/// It is spent on a test that brings no Food.
struct GainsLittle {
    double chance = 0;
    rules::CardId tested{};
};
/// It tests one of `held` cards of a dish, which could be stored.
struct BreaksSet {
    int held = 0;
};
/// It raids someone with less Food than the better move does.
struct PoorerTarget {
    int food = 0;
};
/// It draws from a deck of which the hand has `held` cards.
struct AlreadyHeld {
    int held = 0;
};
/// It draws a Food that cannot make three, and whose test has this chance.
struct HardTest {
    double chance = 0;
};
/// It draws a Food, which makes three of a dish with this chance.
struct SeldomThree {
    double chance = 0;
};
/// It goes for Food early, which a raid by `rival` would steal with this chance.
struct Exposed {
    rules::Seat rival = 0;
    double chance = 0;
};
/// It gains a Food without costing the target of the better raid one.
struct TakesNothing {
    rules::Seat rival = 0;
};
/// It spends an action on a draw.
struct OnlyDraws {};
struct BringsNoFood {};
struct LosesCard {
    rules::CardId tested{};
};
struct WastesActions {
    int actions = 0;
};
/// No single fact explains it: the search estimates that it loses this much win probability.
struct Estimated {
    double cost = 0;
};

} // namespace drawback

using Drawback =
    std::variant<drawback::CanWait, drawback::Unlikely, drawback::SpendsCard, drawback::TooSoon,
                 drawback::HoldsBack, drawback::CostsAction, drawback::GainsLittle,
                 drawback::BreaksSet, drawback::PoorerTarget, drawback::AlreadyHeld,
                 drawback::HardTest, drawback::SeldomThree, drawback::Exposed,
                 drawback::TakesNothing, drawback::OnlyDraws, drawback::BringsNoFood,
                 drawback::LosesCard, drawback::WastesActions, drawback::Estimated>;

struct Contrast {
    rules::Command other;
    Drawback drawback;
};

struct Reason {
    rules::Command move;
    Purpose purpose;
    std::optional<Contrast> contrast{};
};

struct Coaching {
    /// For the move of Level::Hard. It has a contrast with the most obvious other move, unless
    /// there is none or that is as good.
    Reason reason;
    double winChance = 0;                   ///< the search's estimate
    std::optional<rules::Command> asGood{}; ///< a different move that is nearly equal
};

/// `view` must be that of the seat to act, in a game that is not over. Once cancelled, it returns a
/// legal command at once, with a rougher reason.
Coaching coach(const rules::Pack& pack, const rules::View& view, const Effort& effort);

/// Why `better` is better than `worse`, which loses `cost` of a win. Both must be legal.
Reason explain(const rules::Pack& pack, const rules::View& view, const rules::Command& better,
               const rules::Command& worse, double cost, const Effort& effort);

} // namespace nevasca::bots
