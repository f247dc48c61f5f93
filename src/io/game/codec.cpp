#include "io/game/codec.hpp"

#include "io/game/house.hpp"
#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

#include <climits>

namespace nevasca::io {

using namespace rules;

namespace {

/// Ties can make the roll for first player use up the stacked dice, and then some more.
constexpr int maxStacked = 2 * maxStackedDice;

enum class Verb : std::uint8_t {
    Draw,
    Summon,
    Equip,
    Store,
    Attack,
    Play,
    Reroll,
    Heat,
    Retry,
    GiveUp,
    Pass,
    EndTurn,
};

/// Accepts any int: the engine checks the range, and gives its own refusal.
int readIndex(const Field& field) { return field.whole(INT_MIN, INT_MAX); }

Command readPlay(const Field& field, CardId card) {
    if (const auto target = field.find("target")) {
        field.allowOnly({"type", "card", "target"});
        return PlayOnSeat{card, readIndex(*target)};
    }
    field.allowOnly({"type", "card", "target", "die"});
    if (const auto die = field.find("die")) {
        return PlayOnDie{card, readIndex(*die)};
    }
    return Play{card};
}

} // namespace

template <>
constexpr std::string_view spelling(Verb value) {
    switch (value) {
    case Verb::Draw: return "draw";
    case Verb::Summon: return "summon";
    case Verb::Equip: return "equip";
    case Verb::Store: return "store";
    case Verb::Attack: return "attack";
    case Verb::Play: return "play";
    case Verb::Reroll: return "reroll";
    case Verb::Heat: return "heat";
    case Verb::Retry: return "retry";
    case Verb::GiveUp: return "give_up";
    case Verb::Pass: return "pass";
    case Verb::EndTurn: return "end_turn";
    }
    return {};
}

Json toJson(SeatSet seats) {
    Json json = Json::array();
    for (const Seat seat : seats) {
        json.push_back(seat);
    }
    return json;
}

std::uint64_t readSeed(const Field& field) {
    return static_cast<std::uint64_t>(field.wideWhole(0, seedLimit - 1));
}

Codec::Codec(const Pack& pack) : pack_(pack) {
    for (const CardId card : pack.cards()) {
        cardIds_.emplace_back(id(card));
    }
    for (const WeatherId weather : pack.weather()) {
        weatherIds_.emplace_back(id(weather));
    }
}

CardId Codec::readCard(const Field& field) const {
    return static_cast<CardId>(field.choice(cardIds_));
}

WeatherId Codec::readWeather(const Field& field) const {
    return static_cast<WeatherId>(field.choice(weatherIds_));
}

Json Codec::list(const Pile& pile, CardSet cards) const {
    Json json = Json::array();
    for (const CardId card : pile.types() & cards) {
        json.insert(json.end(), static_cast<std::size_t>(pile.count(card)), id(card));
    }
    return json;
}

Json Codec::list(const Pile& pile) const { return list(pile, pile.types()); }

Json Codec::counts(const Pile& pile) const {
    Json json = Json::object();
    for (const CardId card : pile.types()) {
        json[id(card)] = pile.count(card);
    }
    return json;
}

Pile Codec::readCounts(const Field& field) const {
    Pile pile;
    for (const Field& member : field.members(maxCardTypes)) {
        const auto card = static_cast<CardId>(member.keyChoice(cardIds_));
        pile.add(card, member.whole(0, pack_[card].copies - pile.count(card)));
    }
    return pile;
}

Json Codec::write(const Command& command) const {
    const auto make = [](Verb verb, const Json& details = Json::object()) {
        Json json{{"type", keyword(verb)}};
        json.update(details);
        return json;
    };
    return std::visit(
        Overloaded{
            [&](const Draw& c) { return make(Verb::Draw, {{"deck", keyword(c.deck)}}); },
            [&](const Summon& c) { return make(Verb::Summon, {{"card", id(c.card)}}); },
            [&](const Replace& c) {
                return make(Verb::Summon, {{"card", id(c.card)}, {"replace", id(c.old)}});
            },
            [&](const Equip& c) { return make(Verb::Equip, {{"card", id(c.card)}}); },
            [&](const Store& c) { return make(Verb::Store, {{"card", id(c.card)}}); },
            [&](const Attack& c) { return make(Verb::Attack, {{"target", c.target}}); },
            [&](const Play& c) { return make(Verb::Play, {{"card", id(c.card)}}); },
            [&](const PlayOnSeat& c) {
                return make(Verb::Play, {{"card", id(c.card)}, {"target", c.target}});
            },
            [&](const PlayOnDie& c) {
                return make(Verb::Play, {{"card", id(c.card)}, {"die", c.die}});
            },
            [&](const Reroll& c) { return make(Verb::Reroll, {{"die", c.die}}); },
            [&](FlipHeat) { return make(Verb::Heat); },
            [&](Retry) { return make(Verb::Retry); },
            [&](GiveUp) { return make(Verb::GiveUp); },
            [&](Pass) { return make(Verb::Pass); },
            [&](EndTurn) { return make(Verb::EndTurn); },
        },
        command);
}

Command Codec::readCommand(const Field& field) const {
    const auto only = [&](std::string_view key) {
        field.allowOnly({"type", key});
        return field[key];
    };
    const auto bare = [&](Command command) {
        field.allowOnly({"type"});
        return command;
    };
    switch (readKeyword<Verb>(field["type"])) {
    case Verb::Draw: return Draw{readKeyword<Deck>(only("deck"))};
    case Verb::Summon:
        field.allowOnly({"type", "card", "replace"});
        if (const auto old = field.find("replace")) {
            return Replace{readCard(field["card"]), readCard(*old)};
        }
        return Summon{readCard(field["card"])};
    case Verb::Equip: return Equip{readCard(only("card"))};
    case Verb::Store: return Store{readCard(only("card"))};
    case Verb::Attack: return Attack{readIndex(only("target"))};
    case Verb::Play: return readPlay(field, readCard(field["card"]));
    case Verb::Reroll: return Reroll{readIndex(only("die"))};
    case Verb::Heat: return bare(FlipHeat{});
    case Verb::Retry: return bare(Retry{});
    case Verb::GiveUp: return bare(GiveUp{});
    case Verb::Pass: return bare(Pass{});
    case Verb::EndTurn: return bare(EndTurn{});
    }
    Q_UNREACHABLE();
}

Json Codec::write(const Stack& stack) const {
    Json json = Json::object();
    for (const Deck deck : allDecks) {
        for (const CardId card : stack.cards[deck]) {
            json[keyword(deck)].push_back(id(card));
        }
    }
    for (const WeatherId weather : stack.weather) {
        json["weather"].push_back(id(weather));
    }
    if (!stack.dice.empty()) {
        json["dice"] = stack.dice;
    }
    return json;
}

Stack Codec::readStack(const Field& field) const {
    field.allowOnly({"cabin", "food", "special", "weather", "dice"});
    const auto listed = [&](std::string_view key) {
        const auto found = field.find(key);
        return found ? found->items(maxStacked) : std::vector<Field>{};
    };
    Stack stack;
    for (const Deck deck : allDecks) {
        for (const Field& card : listed(keyword(deck))) {
            stack.cards[deck].push_back(readCard(card));
        }
    }
    for (const Field& weather : listed("weather")) {
        stack.weather.push_back(readWeather(weather));
    }
    for (const Field& die : listed("dice")) {
        stack.dice.push_back(die.whole(1, dieFaces));
    }
    return stack;
}

Json Codec::write(const Setup& setup) const {
    Json json{{"players", setup.players}, {"mode", keyword(setup.mode)}, {"seed", setup.seed}};
    for (const auto& [key, value] :
         {std::pair{"rounds", setup.rounds}, {"target", setup.target}, {"first", setup.first}}) {
        if (value) {
            json[key] = *value;
        }
    }
    if (setup.house != HouseRules{}) {
        json["house"] = houseToJson(setup.house, setup.players);
    }
    if (!setup.stack.empty()) {
        json["stack"] = write(setup.stack);
    }
    return json;
}

Setup Codec::readSetup(const Field& field, std::uint64_t seed) const {
    const auto option = [&](std::string_view key) {
        const auto found = field.find(key);
        return found ? std::optional{readIndex(*found)} : std::nullopt;
    };
    Setup setup;
    setup.players = field["players"].whole(minPlayers, maxPlayers);
    if (const auto mode = field.find("mode")) {
        setup.mode = readKeyword<Mode>(*mode);
    }
    setup.rounds = option("rounds");
    setup.target = option("target");
    setup.first = option("first");
    setup.seed = seed;
    if (const auto house = field.find("house")) {
        setup.house = readHouse(*house, setup.players);
    }
    if (const auto stack = field.find("stack")) {
        setup.stack = readStack(*stack);
    }
    return setup;
}

} // namespace nevasca::io
