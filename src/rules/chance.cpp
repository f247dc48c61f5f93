#include <nevasca/rules/chance.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace nevasca::rules {
namespace {

Stack reversed(Stack stack) {
    for (const Deck deck : allDecks) {
        std::ranges::reverse(stack.cards[deck]);
    }
    std::ranges::reverse(stack.weather);
    std::ranges::reverse(stack.dice);
    return stack;
}

template <class Item>
std::optional<Item> takeNext(std::vector<Item>& stacked) {
    if (stacked.empty()) {
        return std::nullopt;
    }
    const Item next = stacked.back();
    stacked.pop_back();
    return next;
}

} // namespace

Chance::Chance(std::uint64_t seed, Stack stack) : reversed_(reversed(std::move(stack))) {
    Random seeder{seed};
    cards_ = Random{seeder.next()};
    dice_ = Random{seeder.next()};
}

Chance::Chance(Random cardStream, Random diceStream, Stack stack)
    : cards_(cardStream), dice_(diceStream), reversed_(reversed(std::move(stack))) {}

Stack Chance::stack() const { return reversed(reversed_); }

void Chance::clearStack() {
    for (const Deck deck : allDecks) {
        reversed_.cards[deck].clear();
    }
    reversed_.weather.clear();
    reversed_.dice.clear();
}

// A stacked result that is impossible, as in a damaged record, is replaced by a random one.

int Chance::rollDie() {
    if (const auto face = takeNext(reversed_.dice); face && *face >= 1 && *face <= dieFaces) {
        return *face;
    }
    return 1 + dice_.below(dieFaces);
}

CardId Chance::pickCard(Deck deck, const Pile& pile, CardSet candidates, int size) {
    candidates = candidates & pile.types();
    if (const auto card = takeNext(reversed_.cards[deck]); card && candidates.contains(*card)) {
        return *card;
    }
    auto card = candidates.begin();
    for (int above = cards_.below(size); above >= pile.count(*card); ++card) {
        above -= pile.count(*card);
    }
    return *card;
}

WeatherId Chance::pickWeather(IdSet<WeatherId> candidates) {
    if (const auto next = takeNext(reversed_.weather); next && candidates.contains(*next)) {
        return *next;
    }
    auto weather = candidates.begin();
    for (int above = cards_.below(candidates.size()); above > 0; --above) {
        ++weather;
    }
    return *weather;
}

} // namespace nevasca::rules
