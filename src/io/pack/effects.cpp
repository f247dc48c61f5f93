#include "io/pack/effects.hpp"

#include "io/contexts.hpp"
#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <variant>

namespace nevasca::io {

using namespace rules;

namespace {

// The shapes that an effect can have in JSON. Each refers to the field that holds it.

struct Flag {
    bool& set;
};
struct Amount {
    int& total;
    int lowest = -maxAmount;
};
struct Groups {
    IdSet<Group>& members;
};
struct AmountByGroup {
    decltype(Card::testBonus)& totals;
};
struct Cancellations {
    decltype(Weather::cancels)& kinds;
};

enum class Bearer : std::uint8_t { Any, CabinCard, Special };

struct Effect {
    std::string_view keyword;
    std::variant<Flag, Amount, Groups, AmountByGroup, Cancellations> shape;
    Bearer bearer = Bearer::Any;
};

// The effects of cards and of weather. Both bind every field, so a new one must be added here.

auto effectsOf(Card& card) {
    auto& [id, kind, copies, attack, defence, testBonus, boost, rerolls, passesTest, freeAttack] =
        card;
    return std::array{
        Effect{"attack", Amount{attack}},
        Effect{"defence", Amount{defence}},
        Effect{"test_bonus", AmountByGroup{testBonus}, Bearer::CabinCard},
        Effect{"boost", Amount{boost, 1}, Bearer::Special},
        Effect{"reroll", Amount{rerolls, 1}, Bearer::Special},
        Effect{"pass_test", Groups{passesTest}, Bearer::Special},
        Effect{"free_attack", Flag{freeAttack}, Bearer::Special},
    };
}

auto effectsOf(Weather& weather) {
    auto& [id, bonus, cancels, forbidsHeat, forbidsAttacks, forbidsSpecials] = weather;
    return std::array{
        Effect{"attack", Amount{bonus[RollType::Attack]}},
        Effect{"defence", Amount{bonus[RollType::Defence]}},
        Effect{"test_bonus", Amount{bonus[RollType::Test]}},
        Effect{"cancel", Cancellations{cancels}},
        Effect{"no_heat", Flag{forbidsHeat}},
        Effect{"no_attacks", Flag{forbidsAttacks}},
        Effect{"no_specials", Flag{forbidsSpecials}},
    };
}

/// Adds one effect of a pack to its field.
class EffectReader {
public:
    EffectReader(const Field& effect, Mistakes& mistakes) : effect_(effect), mistakes_(mistakes) {}

    void operator()(Flag flag) const {
        expectKeys();
        flag.set = true;
    }

    void operator()(Amount amount) const {
        expectKeys("amount");
        add(amount);
    }

    void operator()(Groups groups) const {
        expectKeys("for");
        groups.members = groups.members | readGroups();
    }

    void operator()(AmountByGroup amounts) const {
        expectKeys("amount", "for");
        IdSet<Group> groups{Group::Animal};
        mistakes_.attempt([&] { groups = readGroups(); });
        for (const Group group : groups) {
            add({amounts.totals[group]});
        }
    }

    void operator()(Cancellations cancellations) const {
        static_assert(allKinds.back() == Kind::Special);
        const Words cabinKinds = Words{Keywords<Kind>::all}.first(allKinds.size() - 1);
        static constexpr auto bonuses = words("attack", "defence", "test", "all");
        expectKeys("from", "bonus");
        Kind kind{};
        mistakes_.attempt([&] { kind = static_cast<Kind>(effect_["from"].choice(cabinKinds)); });
        const std::string_view bonus = bonuses[effect_["bonus"].choice(bonuses)];
        for (const RollType type : allRollTypes) {
            if (bonus == spelling(type) || bonus == "all") {
                cancellations.kinds[type].insert(kind);
            }
        }
    }

private:
    void expectKeys(auto... keys) const { mistakes_.checkKeys(effect_, words("type", keys...)); }

    /// Repeating an effect adds it up, within the same limit.
    void add(Amount amount) const {
        amount.total += effect_["amount"].whole(amount.lowest, maxAmount);
        if (std::abs(amount.total) > maxAmount) {
            //: %1 is the highest amount that a card may have
            effect_.fail(
                "out_of_range",
                PackText::tr("Effects of one type add up to more than %1.").arg(maxAmount));
        }
    }

    IdSet<Group> readGroups() const {
        if (const auto group = effect_.find("for")) {
            return {readKeyword<Group>(*group)};
        }
        return {Group::Animal, Group::Food, Group::Heat};
    }

    const Field& effect_;
    Mistakes& mistakes_;
};

/// Appends the effects that a field amounts to: none if it is empty.
class EffectWriter {
public:
    EffectWriter(std::string_view type, Json& effects) : type_(type), effects_(effects) {}

    void operator()(Flag flag) const {
        if (flag.set) {
            append(Json::object());
        }
    }

    void operator()(Amount amount) const {
        if (amount.total != 0) {
            append({{"amount", amount.total}});
        }
    }

    void operator()(Groups groups) const {
        for (const Group group : groups.members) {
            append({{"for", keyword(group)}});
        }
    }

    void operator()(AmountByGroup amounts) const {
        for (const Group group : allGroups) {
            if (amounts.totals[group] != 0) {
                append({{"amount", amounts.totals[group]}, {"for", keyword(group)}});
            }
        }
    }

    void operator()(Cancellations cancellations) const {
        for (const RollType type : allRollTypes) {
            for (const Kind kind : cancellations.kinds[type]) {
                append({{"from", keyword(kind)}, {"bonus", keyword(type)}});
            }
        }
    }

private:
    void append(const Json& details) const {
        effects_.emplace_back(Json{{"type", type_}}).update(details);
    }

    std::string_view type_;
    Json& effects_;
};

template <std::size_t Size>
Effect readType(const Field& effect, const std::array<Effect, Size>& vocabulary,
                Mistakes& mistakes) {
    std::array<std::string_view, Size> keywords;
    std::ranges::transform(vocabulary, keywords.begin(), &Effect::keyword);
    if (!effect.find("type")) { // it may be misspelt
        mistakes.checkKeys(effect, words("type", "amount", "for", "from", "bonus"));
    }
    return vocabulary[effect["type"].choice(keywords)];
}

void checkBearer(const Field& effect, Bearer bearer, Kind kind) {
    if (bearer == Bearer::CabinCard && kind == Kind::Special) {
        //: Leave “boost” in English: it is a word of the file format
        effect.fail(
            "wrong_kind",
            PackText::tr("This effect is for cards in a cabin. On a Special, use “boost”."));
    }
    if (bearer == Bearer::Special && kind != Kind::Special) {
        effect.fail("wrong_kind", PackText::tr("Only a Special can have this effect."));
    }
}

/// It takes a copy because a vocabulary refers to fields that it could change.
template <class Item>
Json writeEffects(Item item) {
    Json effects = Json::array();
    for (const Effect& effect : effectsOf(item)) {
        std::visit(EffectWriter{effect.keyword, effects}, effect.shape);
    }
    return effects;
}

} // namespace

void readEffect(const Field& effect, std::optional<Kind> kind, Card& card, Mistakes& mistakes) {
    const Effect type = readType(effect, effectsOf(card), mistakes);
    if (kind) {
        mistakes.attempt([&] { checkBearer(effect, type.bearer, *kind); });
    }
    std::visit(EffectReader{effect, mistakes}, type.shape);
}

void readEffect(const Field& effect, Weather& weather, Mistakes& mistakes) {
    std::visit(EffectReader{effect, mistakes},
               readType(effect, effectsOf(weather), mistakes).shape);
}

Json effectsToJson(const Card& card) { return writeEffects(card); }
Json effectsToJson(const Weather& weather) { return writeEffects(weather); }

} // namespace nevasca::io
