// Whether a card is fair, beside the cards of the base game. docs/workshop.md has the method.
#pragma once

#include <nevasca/bots/player.hpp>
#include <nevasca/rules/setup.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace nevasca::bots {

enum class Verdict : std::uint8_t { Weak, Fair, Strong };

/// All its figures are in games won out of a hundred.
struct Balance {
    /// How many more a player wins by starting with the card than with a random one of its deck.
    double edge = 0;
    double margin = 0; ///< of the edge, at 95%
    // The lowest and highest edge among the base game's cards of that deck.
    double lowest = 0;
    double highest = 0;

    Verdict verdict() const;
    bool operator==(const Balance&) const = default;
};

struct Trial {
    int players = rules::minPlayers;
    int games = 8'000; ///< pairs of them, for each card
    std::uint64_t seed = 1;
};

/// The printed rules in Normal mode or, if the pack has too little weather for that, in Ice Clock.
rules::Setup setupToTry(const rules::Pack& pack, int players);

/// Measures cards, and remembers what it has found of the base game. The answers depend on the
/// Trial, never on the Effort, and are nothing if that is cancelled. It serves one call at a time.
/// A pack must be able to start setupToTry().
class Referee {
public:
    Referee(std::shared_ptr<const rules::Pack> base, const Trial& trial)
        : base_(std::move(base)), trial_(trial) {}

    /// A card with no copies is measured as if it had one.
    std::optional<Balance> judge(const rules::Pack& pack, rules::CardId card, const Effort& effort);

    /// In the pack's order. `progress` may be empty; it is called on the caller's thread.
    std::optional<std::vector<Balance>>
    judgeAll(const rules::Pack& pack, const Effort& effort,
             const std::function<void(int done, int total)>& progress);

    /// For a card that is too strong or too weak: the card with all its amounts lowered or raised
    /// by the smallest step that makes it fair, if any does.
    std::optional<rules::Card> nearestFair(const rules::Pack& pack, rules::CardId card,
                                           Verdict verdict, const Effort& effort);

private:
    std::shared_ptr<const rules::Pack> base_;
    Trial trial_;
    std::map<std::pair<rules::Mode, rules::Deck>, std::vector<Balance>> baseCards_;
};

} // namespace nevasca::bots
