#include "window/workshop/effect_options.hpp"

namespace nevasca::window {

using namespace rules;

namespace {

constexpr Range eitherSign{-maxAmount, maxAmount};
constexpr Range positiveOnly{1, maxAmount};

/// Collects options. Each `field` is a member of Item, or a function that gives a part of one.
template <class Item>
struct OptionsOf {
    std::vector<EffectOption> all;

    void number(auto field, Range amounts = {1, 1}) {
        all.push_back({[=](const DraftEntry& entry) -> int {
                           return std::invoke(field, std::get<Item>(entry.rules));
                       },
                       [=](DraftEntry& entry, int amount) {
                           auto& value = std::invoke(field, std::get<Item>(entry.rules));
                           value = static_cast<std::remove_reference_t<decltype(value)>>(amount);
                       },
                       amounts});
    }

    void member(auto field, auto id) {
        all.push_back({[=](const DraftEntry& entry) -> int {
                           return std::invoke(field, std::get<Item>(entry.rules)).contains(id);
                       },
                       [=](DraftEntry& entry, int amount) {
                           auto& set = std::invoke(field, std::get<Item>(entry.rules));
                           if (amount != 0) {
                               set.insert(id);
                           } else {
                               set.erase(id);
                           }
                       }});
    }
};

std::vector<EffectOption> optionsFor(const Card& card) {
    // Binding every field makes a new effect fail to compile until it has an option here.
    const auto& [id, kind, copies, attack, defence, testBonus, boost, rerolls, passesTest,
                 freeAttack] = card;
    OptionsOf<Card> options;
    options.number(&Card::attack, eitherSign);
    options.number(&Card::defence, eitherSign);
    if (kind == Kind::Special) {
        options.number(&Card::freeAttack);
        options.number(&Card::boost, positiveOnly);
        options.number(&Card::rerolls, positiveOnly);
    }
    for (const Group group : allGroups) {
        if (kind == Kind::Special) {
            options.member(&Card::passesTest, group);
        } else {
            options.number([group](auto& each) -> auto& { return each.testBonus[group]; },
                           eitherSign);
        }
    }
    return options.all;
}

std::vector<EffectOption> optionsFor(const Weather& weather) {
    [[maybe_unused]] const auto& [id, bonus, cancels, forbidsHeat, forbidsAttacks,
                                  forbidsSpecials] = weather;
    OptionsOf<Weather> options;
    for (const RollType type : allRollTypes) {
        options.number([type](auto& each) -> auto& { return each.bonus[type]; }, eitherSign);
    }
    for (const auto ban :
         {&Weather::forbidsAttacks, &Weather::forbidsHeat, &Weather::forbidsSpecials}) {
        options.number(ban);
    }
    for (const Kind kind : {Kind::Animal, Kind::Ally, Kind::Heat, Kind::Food}) {
        for (const RollType type : allRollTypes) {
            options.member([type](auto& each) -> auto& { return each.cancels[type]; }, kind);
        }
    }
    return options.all;
}

/// It keeps only what decides which effects there are, and how they are worded.
DraftEntry withNoEffects(const DraftEntry& entry) {
    if (entry.card() == nullptr) {
        return {Weather{}, {}};
    }
    Card plain;
    plain.kind = entry.card()->kind == Kind::Special ? Kind::Special : Kind::Animal;
    return {plain, {}};
}

} // namespace

QString EffectOption::describe(const DraftEntry& entry, int amount) const {
    DraftEntry alone = withNoEffects(entry);
    set(alone, amount);
    return alone.card() != nullptr
               ? words::gistOf(Pack{{*alone.card()}, {}}, CardId{})
               : words::gistOf(Pack{{}, {std::get<Weather>(alone.rules)}}, WeatherId{});
}

std::vector<EffectOption> effectOptionsFor(const DraftEntry& entry) {
    return std::visit([](const auto& item) { return optionsFor(item); }, entry.rules);
}

void changeKind(DraftEntry& entry, Kind kind) {
    const DraftEntry before = entry;
    for (const EffectOption& option : effectOptionsFor(entry)) {
        option.set(entry, 0);
    }
    entry.card()->kind = kind;
    for (const EffectOption& option : effectOptionsFor(entry)) {
        option.set(entry, option.amountIn(before));
    }
}

} // namespace nevasca::window
