#pragma once

#include <nevasca/rules/containers.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nevasca::rules {

/// The groups of Improvements that an effect on tests can name. An attack Animal is one that
/// gives attack, and a defence Animal one that gives defence.
enum class Group : std::uint8_t { Animal, AttackAnimal, DefenceAnimal, Food, Heat };
inline constexpr std::array allGroups{Group::Animal, Group::AttackAnimal, Group::DefenceAnimal,
                                      Group::Food, Group::Heat};

/// What a bonus is added to.
enum class RollType : std::uint8_t { Attack, Defence, Test };
inline constexpr std::array allRollTypes{RollType::Attack, RollType::Defence, RollType::Test};

struct Card {
    std::string id;
    Kind kind = Kind::Animal;
    int copies = 0;

    // Lasting in a cabin; for one battle on a Special.
    int attack = 0;
    int defence = 0;
    /// In a cabin: added to its owner's tests for each group.
    KeyedArray<Group, int, allGroups.size()> testBonus;

    // Specials only.
    int boost = 0;           ///< added to a failed test
    int rerolls = 0;         ///< single dice of a failed test: one at once, the rest spare
    IdSet<Group> passesTest; ///< a failed test for these groups succeeds
    bool freeAttack = false;

    bool operator==(const Card&) const = default;
};

struct Weather {
    std::string id;
    KeyedArray<RollType, int, allRollTypes.size()> bonus;
    /// The kinds of cabin card that add nothing to each type of roll.
    KeyedArray<RollType, IdSet<Kind>, allRollTypes.size()> cancels;
    bool forbidsHeat = false;
    bool forbidsAttacks = false;
    bool forbidsSpecials = false;

    bool operator==(const Weather&) const = default;
};

/// The cards that a game is played with. Names and pictures are no concern of the rules.
class Pack {
public:
    /// Throws std::invalid_argument beyond maxCardTypes, maxWeatherCards or maxCopies.
    Pack(std::vector<Card> cards, std::vector<Weather> weather);

    const Card& operator[](CardId id) const { return cards_[static_cast<std::size_t>(id)]; }
    const Weather& operator[](WeatherId id) const { return weather_[static_cast<std::size_t>(id)]; }

    CardSet cards() const { return allCards_; }
    CardSet cards(Deck deck) const { return byDeck_[deck]; }
    CardSet cards(Kind kind) const { return byKind_[kind]; }
    /// The Specials that start a battle.
    CardSet freeAttacks() const { return freeAttacks_; }
    IdSet<WeatherId> weather() const { return allWeather_; }
    /// Every copy of every card.
    const Pile& box() const { return box_; }

    Deck deck(CardId id) const { return deckOf((*this)[id].kind); }
    IdSet<Group> groups(CardId id) const { return groups_[id]; }

    std::optional<CardId> findCard(std::string_view id) const;
    std::optional<WeatherId> findWeather(std::string_view id) const;

private:
    std::vector<Card> cards_;
    std::vector<Weather> weather_;
    CardSet allCards_;
    PerDeck<CardSet> byDeck_;
    PerKind<CardSet> byKind_;
    CardSet freeAttacks_;
    IdSet<WeatherId> allWeather_;
    KeyedArray<CardId, IdSet<Group>, maxCardTypes> groups_;
    Pile box_;
};

} // namespace nevasca::rules
