#include "cli/reports.hpp"
#include "io/game/house.hpp"
#include "io/json/keywords.hpp"

#include <nevasca/rules/legality.hpp>

#include <nlohmann/json.hpp>

namespace nevasca::cli {

using namespace rules;
using io::Codec;
using io::Json;
using io::keyword;

namespace {

Json byDeck(const PerDeck<std::uint16_t>& counts) {
    Json json;
    for (const Deck deck : allDecks) {
        json[keyword(deck)] = counts[deck];
    }
    return json;
}

Json seatToJson(const Codec& codec, const Table& table, Seat seat) {
    const Cabin& cabin = table.cabins[seat];
    Json food = Json::array();
    for (const CardId card : cabin.pantry()) {
        food.push_back(codec.id(card));
    }
    return {{"cabin", codec.list(cabin.cards())},
            {"food", food},
            {"heat_ready", cabin.readyHeat()},
            {"hand_backs", byDeck(table.backs[seat])}};
}

Json tableToJson(const Codec& codec, const Table& table) {
    const Pack& pack = codec.pack();
    Json json{{"phase", keyword(table.phase)},
              {"round", table.round()},
              {"rounds", table.rounds},
              {"target", table.target > 0 ? Json(table.target) : Json()},
              {"weather", codec.id(table.weather())},
              {"first", table.first},
              {"turn", table.turn},
              {"to_act", table.toAct()},
              {"draws_left", table.drawsLeft},
              {"actions_left", table.actionsLeft},
              {"attacked", io::toJson(table.attacked)},
              {"decks", byDeck(table.deckSizes)}};
    for (const WeatherId weather : table.weatherSoFar) {
        json["weather_so_far"].push_back(codec.id(weather));
    }
    for (Seat seat = 0; seat < table.players; ++seat) {
        json["seats"].push_back(seatToJson(codec, table, seat));
    }
    for (const Deck deck : allDecks) {
        json["discards"][keyword(deck)] = codec.list(table.discards, pack.cards(deck));
    }
    if (table.phase == Phase::Test) {
        json["test"] = {{"card", codec.id(table.test.card)},
                        {"dice", table.test.dice},
                        {"bonus", testBonus(pack, table, table.test.card)},
                        {"difficulty", testDifficulty(pack, table, table.test.card)},
                        {"spare_rolls", table.test.spareRolls}};
    } else if (table.inBattle()) {
        json["battle"] = {{"attacker", table.turn},
                          {"defender", table.defender},
                          {"attack", attackBonus(pack, table, table.turn)},
                          {"defence", defenceBonus(pack, table, table.defender)}};
    }
    if (table.house != HouseRules{}) {
        json["house"] = io::houseToJson(table.house, table.players);
    }
    json["winners"] = io::toJson(table.phase == Phase::Over ? resultOf(table).winners : SeatSet{});
    return json;
}

} // namespace

Json stateToJson(const Codec& codec, const State& state) {
    Json json = tableToJson(codec, state.table);
    for (Seat seat = 0; Json & entry : json["seats"]) {
        entry["hand"] = codec.list(state.hands[seat++]);
    }
    return json;
}

Json viewToJson(const Codec& codec, const View& view) {
    Json json = tableToJson(codec, view.table);
    json["seat"] = view.seat;
    json["hand"] = codec.list(view.hand);
    std::vector<Command> legal;
    if (view.seat == view.table.toAct()) {
        listLegal(codec.pack(), view.table, view.hand, legal);
    }
    json["legal"] = commandsToJson(codec, legal);
    return json;
}

Json commandsToJson(const Codec& codec, std::span<const Command> commands) {
    Json json = Json::array();
    for (const Command& command : commands) {
        json.push_back(codec.write(command));
    }
    return json;
}

} // namespace nevasca::cli
