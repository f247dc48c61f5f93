#include <nevasca/rules/setup.hpp>

#include <algorithm>

namespace nevasca::rules {

std::optional<SetupFault> findFault(const Pack& pack, const Stack& stack, Pile decks,
                                    IdSet<WeatherId> weather) {
    for (const Deck deck : allDecks) {
        for (const CardId card : stack.cards[deck]) {
            if (static_cast<int>(card) >= maxCardTypes || !pack.cards(deck).contains(card)) {
                return SetupFault::StackedInWrongDeck;
            }
            if (decks.count(card) == 0) {
                return SetupFault::StackedTooManyCopies;
            }
            decks.remove(card);
        }
    }
    for (const WeatherId next : stack.weather) {
        if (static_cast<int>(next) >= maxWeatherCards || !weather.contains(next)) {
            return SetupFault::StackedWeather;
        }
        weather.erase(next);
    }
    if (std::ranges::any_of(stack.dice, [](int face) { return face < 1 || face > dieFaces; })) {
        return SetupFault::StackedDie;
    }
    return std::nullopt;
}

std::optional<SetupFault> findFault(const Pack& pack, const Setup& setup) {
    if (setup.players < minPlayers || setup.players > maxPlayers) {
        return SetupFault::Players;
    }
    if (!roundsAllowed(setup.mode).contains(setup.roundsToPlay())) {
        return SetupFault::Rounds;
    }
    if (!targetsAllowed(setup.mode).contains(setup.foodToWin())) {
        return SetupFault::Target;
    }
    if (setup.first && (*setup.first < 0 || *setup.first >= setup.players)) {
        return SetupFault::FirstSeat;
    }
    if (pack.box().count(pack.cards(Deck::Cabin)) < setup.players * openingHandSize) {
        return SetupFault::TooFewCards;
    }
    if (pack.weather().size() < setup.roundsToPlay()) {
        return SetupFault::TooLittleWeather;
    }
    return findFault(pack, setup.stack, pack.box(), pack.weather());
}

} // namespace nevasca::rules
