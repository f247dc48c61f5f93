#include "io/game/snapshot.hpp"

#include "io/contexts.hpp"
#include "io/json/keywords.hpp"

#include <nevasca/rules/effects.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace nevasca::io {

using namespace rules;

namespace {

constexpr int hexadecimal = 16;

[[noreturn]] void failImpossible(const Field& field, std::string_view invariant) {
    //: The position is the state of the game. %1 is a fixed code, such as card_count
    field.fail("impossible_game", FileText::tr("The saved position is not a possible one (%1).")
                                      .arg(QString::fromStdString(std::string{invariant})));
}

Json seatToJson(const Codec& codec, const State& state, Seat seat) {
    const Cabin& cabin = state.table.cabins[seat];
    Pile others = cabin.cards();
    Json pantry = Json::array();
    for (const CardId food : cabin.pantry()) {
        pantry.push_back(codec.id(food));
        others.remove(food);
    }
    return {{"hand", codec.counts(state.hands[seat])},
            {"cabin", codec.counts(others)},
            {"food", pantry},
            {"heat_flipped", cabin.flippedHeat()}};
}

void readSeat(const Codec& codec, const Field& field, State& state, Seat seat) {
    const Pack& pack = codec.pack();
    state.hands[seat] = codec.readCounts(field["hand"]);
    for (const Deck deck : allDecks) {
        state.table.backs[seat][deck] =
            static_cast<std::uint16_t>(state.hands[seat].count(pack.cards(deck)));
    }
    const Pile others = codec.readCounts(field["cabin"]);
    if (others.size() > maxRounds * actionsPerTurn || others.count(pack.cards(Kind::Food)) > 0) {
        failImpossible(field, "cabins");
    }
    Cabin& cabin = state.table.cabins[seat];
    for (const CardId card : others.types()) {
        for (int copy = 0; copy < others.count(card); ++copy) {
            cabin.add(card, pack[card].kind);
        }
    }
    for (const Field& food : field["food"].items(maxFoodInCabin)) {
        const CardId card = codec.readCard(food);
        if (pack[card].kind != Kind::Food) {
            failImpossible(food, "cabins");
        }
        cabin.add(card, Kind::Food);
    }
    for (int flips = field["heat_flipped"].whole(0, cabin.count(Kind::Heat)); flips > 0; --flips) {
        cabin.flipHeat();
    }
}

int spareRollsGivenBy(const Pack& pack, const Pile& specials) {
    int rolls = 0;
    for (const CardId card : specials.types()) {
        rolls += specials.count(card) * std::max(0, powersOf(pack[card]).dieRolls - 1);
    }
    return rolls;
}

void readTurn(const Codec& codec, const Field& field, Table& table) {
    const auto seat = [&](const Field& number) { return number.whole(0, table.players - 1); };
    table.phase = readKeyword<Phase>(field["phase"]);
    table.first = seat(field["first"]);
    table.turn = seat(field["turn"]);
    table.drawsLeft = field["draws_left"].whole(0, drawsPerTurn);
    table.actionsLeft = field["actions_left"].whole(0, actionsPerTurn);
    for (const Field& weather : field["weather"].items(maxRounds)) {
        table.weatherSoFar.push(codec.readWeather(weather));
    }
    for (const Field& target : field["attacked"].items(maxPlayers)) {
        table.attacked.insert(seat(target));
    }
    table.defender = seat(field["defender"]);
    table.ownSpecials = codec.readCounts(field["own_specials"]);
    table.defenderSpecials = codec.readCounts(field["defender_specials"]);
    if (table.phase == Phase::Test) {
        const Field test = field["test"];
        const std::vector<Field> dice = test["dice"].items(2);
        if (dice.size() != 2) {
            failImpossible(test, "test");
        }
        table.test = {
            codec.readCard(test["card"]),
            {dice[0].whole(1, dieFaces), dice[1].whole(1, dieFaces)},
            test["spare_rolls"].whole(0, spareRollsGivenBy(codec.pack(), table.ownSpecials))};
    }
}

void readPiles(const Codec& codec, const Field& field, State& state) {
    state.decks = codec.readCounts(field["decks"]);
    state.table.discards = codec.readCounts(field["discards"]);
    for (const Deck deck : allDecks) {
        state.table.deckSizes[deck] =
            static_cast<std::uint16_t>(state.decks.count(codec.pack().cards(deck)));
        if (const auto top = field["top_discards"].find(keyword(deck))) {
            state.table.topDiscards[deck] = codec.readCard(*top);
        }
    }
}

// As text, because many JSON tools round numbers of 64 bits.
std::string streamToJson(Random stream) {
    return QString::number(stream.state(), hexadecimal).toStdString();
}

Random readStream(const Field& field) {
    bool valid = false;
    const Random stream{field.text(hexadecimal).toULongLong(&valid, hexadecimal)};
    if (!valid) {
        failImpossible(field, "chance");
    }
    return stream;
}

} // namespace

Json snapshotToJson(const Codec& codec, const State& state, const Chance& chance) {
    const Table& table = state.table;
    Json json{{"phase", keyword(table.phase)},
              {"rounds", table.rounds},
              {"target", table.target},
              {"first", table.first},
              {"turn", table.turn},
              {"draws_left", table.drawsLeft},
              {"actions_left", table.actionsLeft},
              {"attacked", toJson(table.attacked)},
              {"defender", table.defender},
              {"own_specials", codec.counts(table.ownSpecials)},
              {"defender_specials", codec.counts(table.defenderSpecials)}};
    if (table.phase == Phase::Test) {
        json["test"] = {{"card", codec.id(table.test.card)},
                        {"dice", table.test.dice},
                        {"spare_rolls", table.test.spareRolls}};
    }
    for (const WeatherId weather : table.weatherSoFar) {
        json["weather"].push_back(codec.id(weather));
    }
    for (Seat seat = 0; seat < table.players; ++seat) {
        json["seats"].push_back(seatToJson(codec, state, seat));
    }
    json["decks"] = codec.counts(state.decks);
    json["discards"] = codec.counts(table.discards);
    json["top_discards"] = Json::object();
    for (const Deck deck : allDecks) {
        if (const auto top = table.topDiscards[deck]) {
            json["top_discards"][keyword(deck)] = codec.id(*top);
        }
    }
    json["chance"] = {{"cards", streamToJson(chance.cardStream())},
                      {"dice", streamToJson(chance.diceStream())},
                      {"stack", codec.write(chance.stack())}};
    return json;
}

void readSnapshot(const Codec& codec, const Field& field, Record& record) {
    State state;
    Table& table = state.table;
    table.players = record.setup.players;
    table.house = record.setup.house;
    table.rounds = field["rounds"].whole(1, maxRounds);
    table.target = field["target"].whole(0, maxFoodInCabin);
    readTurn(codec, field, table);
    readPiles(codec, field, state);
    const std::vector<Field> seats = field["seats"].items(maxPlayers);
    if (std::ssize(seats) != table.players) {
        failImpossible(field["seats"], "seats");
    }
    for (Seat seat = 0; const Field& item : seats) {
        readSeat(codec, item, state, seat++);
    }
    if (const auto invariant = brokenInvariant(codec.pack(), state)) {
        failImpossible(field, *invariant);
    }

    const Field chance = field["chance"];
    const Stack stack = codec.readStack(chance["stack"]);
    if (findFault(codec.pack(), stack, state.decks, weatherToCome(codec.pack(), table))) {
        failImpossible(chance, "chance");
    }
    record.state = state;
    record.chance = Chance{readStream(chance["cards"]), readStream(chance["dice"]), stack};
}

} // namespace nevasca::io
