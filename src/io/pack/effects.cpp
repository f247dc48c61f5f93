#include "io/pack/effects.hpp"

#include "io/json/keywords.hpp"
#include "io/tr.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {

using namespace rules;

namespace {

enum class CardEffect : std::uint8_t {
    Attack,
    Defence,
    TestBonus,
    Boost,
    Reroll,
    PassTest,
    FreeAttack,
};
enum class WeatherEffect : std::uint8_t {
    Attack,
    Defence,
    TestBonus,
    Cancel,
    NoHeat,
    NoAttacks,
    NoSpecials,
};

} // namespace

template <>
struct Keywords<CardEffect> {
    static constexpr auto all =
        words("attack", "defence", "test_bonus", "boost", "reroll", "pass_test", "free_attack");
};
template <>
struct Keywords<WeatherEffect> {
    static constexpr auto all =
        words("attack", "defence", "test_bonus", "cancel", "no_heat", "no_attacks", "no_specials");
};

namespace {

/// Repeating an effect adds it up, within the same limit.
void addAmount(const Field& effect, int& total, int lowest = -maxAmount) {
    total += effect["amount"].whole(lowest, maxAmount);
    if (std::abs(total) > maxAmount) {
        effect.fail("out_of_range",
                    Tr::tr("Effects of one type add up to more than %1.").arg(maxAmount));
    }
}

IdSet<Group> readGroups(const Field& effect) {
    if (const auto group = effect.find("for")) {
        return {readKeyword<Group>(*group)};
    }
    return {Group::Animal, Group::Food, Group::Heat};
}

void checkKind(const Field& effect, CardEffect type, Kind kind) {
    if (kind == Kind::Special && type == CardEffect::TestBonus) {
        effect.fail("wrong_kind",
                    Tr::tr("This effect is for cards in a cabin. On a Special, use “boost”."));
    }
    if (kind != Kind::Special && type >= CardEffect::Boost) {
        effect.fail("wrong_kind", Tr::tr("Only a Special can have this effect."));
    }
}

void readCancellation(const Field& effect, Weather& weather, Mistakes& mistakes) {
    static constexpr auto cabinKinds = words("animal", "heat", "food", "ally");
    static constexpr auto bonuses = words("attack", "defence", "test", "all");
    Kind kind{};
    mistakes.attempt([&] { kind = static_cast<Kind>(effect["from"].choice(cabinKinds)); });
    const std::size_t bonus = effect["bonus"].choice(bonuses);
    for (const RollType type : allRollTypes) {
        if (bonus == static_cast<std::size_t>(type) || bonuses[bonus] == "all") {
            weather.cancels[type].insert(kind);
        }
    }
}

template <class Effect>
Json effectJson(Effect type, const Json& details = Json::object()) {
    Json effect{{"type", keyword(type)}};
    effect.update(details);
    return effect;
}

template <class Effect>
void writeAmount(Json& effects, Effect type, int amount) {
    if (amount != 0) {
        effects.push_back(effectJson(type, {{"amount", amount}}));
    }
}

template <class Effect>
void writeFlag(Json& effects, Effect type, bool present) {
    if (present) {
        effects.push_back(effectJson(type));
    }
}

} // namespace

void readEffect(const Field& effect, std::optional<Kind> kind, Card& card, Mistakes& mistakes) {
    const auto keys = [&](auto... others) {
        mistakes.add(effect.keyProblems(words("type", others...)));
    };
    const auto type = readKeyword<CardEffect>(effect["type"]);
    if (kind) {
        mistakes.attempt([&] { checkKind(effect, type, *kind); });
    }
    switch (type) {
    case CardEffect::Attack:
    case CardEffect::Defence:
        keys("amount");
        addAmount(effect, type == CardEffect::Attack ? card.attack : card.defence);
        break;
    case CardEffect::Boost:
    case CardEffect::Reroll:
        keys("amount");
        addAmount(effect, type == CardEffect::Boost ? card.boost : card.rerolls, 1);
        break;
    case CardEffect::TestBonus: {
        keys("amount", "for");
        IdSet<Group> groups{Group::Animal};
        mistakes.attempt([&] { groups = readGroups(effect); });
        for (const Group group : groups) {
            addAmount(effect, card.testBonus[group]);
        }
        break;
    }
    case CardEffect::PassTest:
        keys("for");
        for (const Group group : readGroups(effect)) {
            card.passesTest.insert(group);
        }
        break;
    case CardEffect::FreeAttack:
        keys();
        card.freeAttack = true;
        break;
    }
}

void readEffect(const Field& effect, Weather& weather, Mistakes& mistakes) {
    const auto keys = [&](auto... others) {
        mistakes.add(effect.keyProblems(words("type", others...)));
    };
    const auto bonus = [&](RollType type) {
        keys("amount");
        addAmount(effect, weather.bonus[type]);
    };
    const auto ban = [&](bool& forbidden) {
        keys();
        forbidden = true;
    };
    switch (readKeyword<WeatherEffect>(effect["type"])) {
    case WeatherEffect::Attack: bonus(RollType::Attack); break;
    case WeatherEffect::Defence: bonus(RollType::Defence); break;
    case WeatherEffect::TestBonus: bonus(RollType::Test); break;
    case WeatherEffect::NoHeat: ban(weather.forbidsHeat); break;
    case WeatherEffect::NoAttacks: ban(weather.forbidsAttacks); break;
    case WeatherEffect::NoSpecials: ban(weather.forbidsSpecials); break;
    case WeatherEffect::Cancel:
        keys("from", "bonus");
        readCancellation(effect, weather, mistakes);
        break;
    }
}

Json effectsToJson(const Card& card) {
    Json effects = Json::array();
    writeAmount(effects, CardEffect::Attack, card.attack);
    writeAmount(effects, CardEffect::Defence, card.defence);
    writeAmount(effects, CardEffect::Boost, card.boost);
    writeAmount(effects, CardEffect::Reroll, card.rerolls);
    writeFlag(effects, CardEffect::FreeAttack, card.freeAttack);
    for (const Group group : allGroups) {
        if (const int amount = card.testBonus[group]; amount != 0) {
            effects.push_back(
                effectJson(CardEffect::TestBonus, {{"amount", amount}, {"for", keyword(group)}}));
        }
        if (card.passesTest.contains(group)) {
            effects.push_back(effectJson(CardEffect::PassTest, {{"for", keyword(group)}}));
        }
    }
    return effects;
}

Json effectsToJson(const Weather& weather) {
    Json effects = Json::array();
    writeAmount(effects, WeatherEffect::Attack, weather.bonus[RollType::Attack]);
    writeAmount(effects, WeatherEffect::Defence, weather.bonus[RollType::Defence]);
    writeAmount(effects, WeatherEffect::TestBonus, weather.bonus[RollType::Test]);
    writeFlag(effects, WeatherEffect::NoHeat, weather.forbidsHeat);
    writeFlag(effects, WeatherEffect::NoAttacks, weather.forbidsAttacks);
    writeFlag(effects, WeatherEffect::NoSpecials, weather.forbidsSpecials);
    for (const RollType type : allRollTypes) {
        for (const Kind kind : weather.cancels[type]) {
            effects.push_back(effectJson(WeatherEffect::Cancel,
                                         {{"from", keyword(kind)}, {"bonus", keyword(type)}}));
        }
    }
    return effects;
}

} // namespace nevasca::io
