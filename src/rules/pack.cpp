#include <nevasca/rules/effects.hpp>
#include <nevasca/rules/pack.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace nevasca::rules {
namespace {

IdSet<Group> groupsOf(const Card& card) {
    IdSet<Group> groups;
    if (card.kind == Kind::Food) {
        groups.insert(Group::Food);
    } else if (card.kind == Kind::Heat) {
        groups.insert(Group::Heat);
    } else if (card.kind == Kind::Animal) {
        groups.insert(Group::Animal);
        if (card.attack > 0) {
            groups.insert(Group::AttackAnimal);
        }
        if (card.defence > 0) {
            groups.insert(Group::DefenceAnimal);
        }
    }
    return groups;
}

template <class Id, class Item>
std::optional<Id> findId(const std::vector<Item>& items, std::string_view id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    if (found == items.end()) {
        return std::nullopt;
    }
    return static_cast<Id>(found - items.begin());
}

} // namespace

Pack::Pack(std::vector<Card> cards, std::vector<Weather> weather)
    : cards_(std::move(cards)), weather_(std::move(weather)) {
    if (cards_.size() > maxCardTypes || weather_.size() > maxWeatherCards) {
        throw std::invalid_argument("a pack has too many different cards");
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const Card& card = cards_[index];
        if (card.copies < 0 || card.copies > maxCopies) {
            throw std::invalid_argument("copies out of range for " + card.id);
        }
        const auto id = static_cast<CardId>(index);
        allCards_.insert(id);
        byDeck_[deckOf(card.kind)].insert(id);
        byKind_[card.kind].insert(id);
        if (powersOf(card).startsBattle) {
            freeAttacks_.insert(id);
        }
        groups_[id] = groupsOf(card);
        box_.add(id, card.copies);
    }
    for (std::size_t index = 0; index < weather_.size(); ++index) {
        allWeather_.insert(static_cast<WeatherId>(index));
    }
}

std::optional<CardId> Pack::findCard(std::string_view id) const {
    return findId<CardId>(cards_, id);
}

std::optional<WeatherId> Pack::findWeather(std::string_view id) const {
    return findId<WeatherId>(weather_, id);
}

} // namespace nevasca::rules
