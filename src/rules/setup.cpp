#include <nevasca/rules/setup.hpp>

#include <algorithm>
#include <ranges>

namespace nevasca::rules {
namespace {

using Descriptor = HouseRuleDescriptor;

bool isOn(const Descriptor& rule, const HouseRules& house) {
    return std::visit(
        Overloaded{[&](Descriptor::Number number) {
                       return house.*number && house.*number != rule.printed;
                   },
                   [&](OneOf<Descriptor::Switch, Descriptor::NumberPerSeat> auto member) {
                       return house.*member != HouseRules{}.*member;
                   }},
        rule.member);
}

bool isInRange(const Descriptor& rule, const Setup& setup) {
    return std::visit(
        Overloaded{[&](Descriptor::Number number) {
                       return rule.values.contains(
                           (setup.house.*number).value_or(rule.values.lowest));
                   },
                   [](Descriptor::Switch /*eitherWay*/) { return true; },
                   [&](Descriptor::NumberPerSeat numbers) {
                       Seat seat = 0;
                       return std::ranges::all_of((setup.house.*numbers).values, [&](int value) {
                           return seat++ < setup.players ? rule.values.contains(value) : value == 0;
                       });
                   }},
        rule.member);
}

} // namespace

IdSet<HouseRule> rulesOn(const HouseRules& house) {
    // Binding every field makes a new one fail to compile here until it has a descriptor.
    [[maybe_unused]] const auto& [foodToWin, openingHand, firstDifficulty, mostSpecials, furyCounts,
                                  lastFoodSafe, fairFinish, help] = house;
    IdSet<HouseRule> on;
    for (const HouseRule rule : allHouseRules) {
        if (isOn(describe(rule), house)) {
            on.insert(rule);
        }
    }
    return on;
}

HouseRules fittedTo(Mode mode, int players, HouseRules house) {
    for (const HouseRule rule : allHouseRules) {
        if (const Descriptor about = describe(rule); about.notIn.contains(mode)) {
            std::visit([&](auto member) { house.*member = {}; }, about.member);
        }
    }
    std::ranges::fill(house.help.values | std::views::drop(players), 0);
    return house;
}

std::optional<HouseRule> findBadHouseRule(const Setup& setup) {
    for (const HouseRule rule : allHouseRules) {
        const Descriptor about = describe(rule);
        if (!isInRange(about, setup) ||
            (about.notIn.contains(setup.mode) && isOn(about, setup.house))) {
            return rule;
        }
    }
    return std::nullopt;
}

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
    if (setup.target && !targetsAllowed(setup.mode).contains(*setup.target)) {
        return SetupFault::Target;
    }
    if (setup.first && (*setup.first < 0 || *setup.first >= setup.players)) {
        return SetupFault::FirstSeat;
    }
    if (findBadHouseRule(setup)) {
        return SetupFault::HouseRule;
    }
    if (pack.box().count(pack.cards(Deck::Cabin)) < setup.players * setup.cardsDealt()) {
        return SetupFault::TooFewCards;
    }
    if (pack.weather().size() < setup.roundsToPlay()) {
        return SetupFault::TooLittleWeather;
    }
    return findFault(pack, setup.stack, pack.box(), pack.weather());
}

} // namespace nevasca::rules
