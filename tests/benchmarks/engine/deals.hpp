#pragma once

#include <nevasca/bots/character.hpp>

namespace nevasca::benchmark {

/// What the others see a player do, in one game.
struct Habits {
    double won = 0;
    rules::PerDeck<int> draws{};
    int mostSpecialsHeld = 0;
    int attacks = 0; ///< free ones too
    int stores = 0;
    int built = 0; ///< Animals, Heat and Allies in its cabin at the end
};

/// A fixed rule that anyone at the table could use: the builder draws a quarter of its cards from
/// the Cabin deck, the cook prefers Food to Specials, and the raider does neither.
bots::Character guessCharacter(const Habits& habits);

/// Seat 0's share of plain games between normal players, each from a seed of its own. Its first
/// card from `deck` is `card` or, with none, a random one. If that is not dealt, it is its first
/// draw.
double shareInPlainGames(const rules::Pack& pack, int players, rules::Deck deck,
                         std::optional<rules::CardId> card, int games);

/// Plays one deal once for each player, moving them all on by a seat. Each time, the decks and the
/// weather lie in the same order, and each seat has the same dice. The result is by player, then
/// by game.
std::vector<std::vector<Habits>> playDeal(const rules::Pack& pack, const rules::HouseRules& house,
                                          std::span<const bots::Strategy> players,
                                          std::uint64_t deal);

} // namespace nevasca::benchmark
