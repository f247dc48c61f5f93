#include "cli/server.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

using namespace nevasca;
using namespace nevasca::test;
using nlohmann::json;

namespace {

class Client {
public:
    json send(const std::string& line) { return json::parse(server_.answer(line)); }

    /// The request must be accepted.
    json ask(const json& request) {
        json reply = send(request.dump());
        if (reply.at("ok") != true) {
            FAIL(request << " got " << reply);
        }
        return reply;
    }

    json start(const char* request) { return ask(json::parse(request)); }
    json give(const json& command) { return ask({{"op", "do"}, {"command", command}}); }
    json play(const char* command) { return give(json::parse(command)); }
    json view(int seat) { return ask({{"op", "view"}, {"seat", seat}}); }

    json drawThree(const char* deck) {
        const json draw{{"type", "draw"}, {"deck", deck}};
        give(draw);
        give(draw);
        return give(draw);
    }

private:
    cli::Server server_;
};

/// The order within the pipe's lists is free.
json sorted(json list) {
    std::sort(list.begin(), list.end());
    return list;
}

json listOf(const char* text) { return sorted(json::parse(text)); }

json eventsOfType(const json& reply, const char* type) {
    json found = json::array();
    std::ranges::copy_if(reply.at("events"), std::back_inserter(found),
                         [&](const json& event) { return event.at("type") == type; });
    return found;
}

int cardsShownIn(const json& state) {
    std::size_t cards = state.at("phase") == "test" ? 1 : 0;
    for (const json& seat : state.at("seats")) {
        cards += seat.at("hand").size() + seat.at("cabin").size();
    }
    for (const char* deck : {"cabin", "food", "special"}) {
        cards += state.at("decks").at(deck).get<std::size_t>() + state["discards"].at(deck).size();
    }
    return static_cast<int>(cards);
}

} // namespace

TEST_CASE("a stack fixes the deal and the weather and the roll for first player") {
    const json reply = Client{}.start(R"({"op":"new","players":2,"names":["Ana","João"],"stack":{
        "cabin":["fox","fox","owl","cook","eagle"],"weather":["cold_day"],
        "dice":[3,4,5,2, 1,1,6,6]}})");
    const json& state = reply["state"];
    CHECK(sorted(state["seats"][0]["hand"]) == listOf(R"(["fox","fox","owl","cook"])"));
    CHECK(std::ranges::count(state["seats"][1]["hand"], json("eagle")) >= 1);
    CHECK(state["seats"][1]["name"] == "João");
    const json fixed = json::parse(R"({"phase":"draw","round":1,"weather":"cold_day","turn":1,
        "to_act":1,"draws_left":3,"actions_left":3,"decks":{"cabin":43,"food":28,"special":31},
        "discards":{"cabin":[],"food":[],"special":[]},"winners":[]})");
    for (const auto& field : fixed.items()) {
        CHECK(state.at(field.key()) == field.value());
    }
    CHECK(eventsOfType(reply, "rolled") == json::parse(R"([
        {"type":"rolled","seat":0,"dice":[3,4]}, {"type":"rolled","seat":1,"dice":[5,2]},
        {"type":"rolled","seat":0,"dice":[1,1]}, {"type":"rolled","seat":1,"dice":[6,6]}])"));
}

TEST_CASE("a failed test lists its commands in the documented form") {
    Client client;
    client.start(R"({"op":"new","players":2,"first":0,"stack":{"weather":["cutting_wind"],
        "cabin":["campfire","fox"],"special":["big_beaver_gift","breeze","snowball"],
        "dice":[6,6, 1,1, 2]}})");
    client.drawThree("special");
    client.play(R"({"type":"equip","card":"campfire"})");
    const json failed = client.play(R"({"type":"equip","card":"fox"})");
    CHECK(failed["state"]["actions_left"] == 1);
    CHECK(failed["state"]["seats"][0]["heat_ready"] == 1);
    CHECK(sorted(failed["legal"]) == listOf(R"([{"type":"play","card":"breeze"},
        {"type":"play","card":"big_beaver_gift","die":0},
        {"type":"play","card":"big_beaver_gift","die":1},
        {"type":"heat"}, {"type":"retry"}, {"type":"give_up"}])"));

    const json again = client.play(R"({"type":"play","card":"big_beaver_gift","die":1})");
    CHECK(eventsOfType(again, "rolled") == listOf(R"([{"type":"rolled","seat":0,"dice":[1,2]}])"));
    CHECK(std::ranges::count(again["legal"], json{{"type", "reroll"}, {"die", 1}}) == 1);
}

TEST_CASE("the defender acts in the attacker's turn and the attacker rolls first") {
    Client client;
    client.start(R"({"op":"new","players":2,"first":0,"stack":{"weather":["lost_traveller"],
        "food":["broth","broth","broth"],"dice":[6,6,1,2],
        "special":["rune_of_protection","rune_of_fury","snowball","breeze"]}})");
    client.drawThree("food");
    client.play(R"({"type":"store","card":"broth"})");
    client.play(R"({"type":"draw","deck":"special"})");
    client.play(R"({"type":"end_turn"})");
    client.drawThree("special");
    const json attack = client.play(R"({"type":"play","card":"rune_of_fury","target":0})");
    CHECK(sorted(attack["legal"]) ==
          listOf(R"([{"type":"play","card":"snowball"},{"type":"pass"}])"));

    const json defend = client.play(R"({"type":"pass"})");
    CHECK(defend["state"]["phase"] == "defend");
    CHECK(defend["state"]["turn"] == 1);
    CHECK(defend["state"]["to_act"] == 0);
    CHECK(isEmpty(client.view(1)["view"]["legal"]));

    const json fought = client.play(R"({"type":"play","card":"rune_of_protection"})");
    CHECK(eventsOfType(fought, "rolled") == json::parse(R"([
        {"type":"rolled","seat":1,"dice":[6,6]}, {"type":"rolled","seat":0,"dice":[1,2]}])"));
    CHECK(fought["state"]["seats"][1]["cabin"] == json::array({"broth"}));
}

TEST_CASE("whole games run on the listed commands and send only documented events") {
    std::set<std::string> types;
    for (int seed = 0; seed < 6; ++seed) {
        Client client;
        rules::Random random(seed);
        json reply = client.ask({{"op", "new"}, {"players", 2 + seed % 3}, {"seed", seed}});
        std::size_t events = reply["events"].size();
        while (!reply["legal"].empty()) {
            const auto legal = reply["legal"].get<std::vector<json>>();
            REQUIRE(std::set(legal.begin(), legal.end()).size() == legal.size());
            reply = client.give(pickFrom(legal, random));
            REQUIRE(cardsShownIn(reply["state"]) == 110);
            events += reply["events"].size();
        }
        CHECK(reply["state"]["phase"] == "over");
        CHECK(reply["state"]["winners"] == reply["events"].back().at("winners"));
        const json log = client.view(0)["log"];
        CHECK(log.size() == events);
        for (const json& event : log) {
            types.insert(event.at("type").get<std::string>());
        }
    }
    const QByteArray manual = bytesOf(sourcePath("docs/protocol.md"));
    CHECK(types.size() >= 18);
    for (const std::string& type : types) {
        INFO(type);
        CHECK(contains(manual, QByteArray::fromStdString("\n| `" + type + "` |")));
    }
}

TEST_CASE("games that differ only in secrets give a seat the same view and log") {
    const auto viewWith = [](int seed, const char* secret, const char* dish, int seat) {
        Client client;
        const json stack{{"cabin", {"cook", "cook", "fox", "fox", secret, secret, secret, secret}},
                         {"food", {dish, dish, dish}},
                         {"weather", json::array({"cold_day"})}};
        client.ask({{"op", "new"}, {"players", 2}, {"first", 1}, {"seed", seed}, {"stack", stack}});
        client.drawThree("food");
        return client.view(seat);
    };
    CHECK(viewWith(1, "owl", "broth", 0) == viewWith(2, "eagle", "salmon", 0));
    CHECK(viewWith(1, "owl", "broth", 1)["log"].back()["card"] == "broth");
    CHECK(viewWith(1, "owl", "broth", 1)["view"]["hand"].size() == 7);
}

TEST_CASE("the seed decides the game and without one games differ") {
    const auto deal = [](const char* request) { return Client{}.start(request); };
    const char* const fixed = R"({"op":"new","players":4,"seed":9007199254740991})";
    CHECK(deal(fixed) == deal(fixed));
    CHECK(deal(R"({"op":"new","players":4})") != deal(R"({"op":"new","players":4})"));
}

TEST_CASE("new takes a mode with its option and a pack") {
    Client client;
    CHECK(client.start(R"({"op":"new","players":2,"mode":"ice_clock","rounds":6})")["state"].at(
              "rounds") == 6);
    CHECK(client.start(R"({"op":"new","players":2,"mode":"greedy"})")["state"].at("target") == 7);
    client.ask({{"op", "new"},
                {"players", 2},
                {"pack", sourcePath("data/four_dishes.json").toStdString()},
                {"stack", {{"food", json::array({"cheese_bread"})}}}});
    CHECK(client.play(R"({"type":"draw","deck":"food"})")["events"][0]["card"] == "cheese_bread");
}

TEST_CASE("another pipe loads a saved game and can undo in it") {
    const Scratch scratch;
    const std::string path = scratch.path("jogo ação.nevasca").toStdString();
    Client client;
    client.start(R"({"op":"new","players":2,"stack":{"food":["broth","broth","broth"]}})");
    const json drawn = client.drawThree("food");
    const json stored = client.play(R"({"type":"store","card":"broth"})");
    CHECK(client.ask({{"op", "save"}, {"path", path}}) == json{{"ok", true}});

    Client other;
    const json loaded = other.ask({{"op", "load"}, {"path", path}});
    CHECK(loaded["state"] == stored["state"]);
    CHECK(loaded["legal"] == stored["legal"]);
    CHECK(other.view(1) == client.view(1));
    const json undone = other.ask({{"op", "undo"}});
    CHECK(undone["state"] == drawn["state"]);
    CHECK(undone["legal"] == drawn["legal"]);
    CHECK(undone["events"] == json::array());
    CHECK(other.send(R"({"op":"undo"})")["error"]["code"] == "card_drawn");
}

TEST_CASE("before a game only new and load are served") {
    for (const char* request : {R"({"op":"undo"})", R"({"op":"view","seat":0})",
                                R"({"op":"do","command":{"type":"pass"}})"}) {
        CHECK(Client{}.send(request)["error"]["code"] == "no_game");
    }
}

TEST_CASE("a bad request is refused with its cause and changes nothing") {
    struct Case {
        std::string line;
        std::string code;
        std::string cause;
    };
    const auto fresh = [](const std::string& more) {
        return R"({"op":"new","players":2,)" + more + "}";
    };
    const auto command = [](const std::string& text) {
        return R"({"op":"do","command":)" + text + "}";
    };
    const std::vector<Case> cases{
        {"", "bad_json", "empty"},
        {R"({"op":"undo")", "bad_json", "cut short"},
        {R"({"op":"undo"} x)", "bad_json", "Not valid JSON"},
        {R"({"op":"undo"})" + std::string(1, '\0'), "bad_json", "NUL"},
        {"{\"op\":\"\xff\"}", "bad_json", "UTF-8"},
        {std::string(cli::maxLineBytes + 1, ' '), "too_large", "1 MB"},
        {std::string(65, '['), "too_deep", "64"},
        {"[]", "wrong_type", "object"},
        {"{}", "missing_key", "op"},
        {R"({"op":"nwe"})", "unknown_name", "“new”"},
        {R"({"op":"new","players":2.5})", "wrong_type", "players: Expected a whole number"},
        {R"({"op":"new","players":"2"})", "wrong_type", "players"},
        {R"({"op":"new","players":true})", "wrong_type", "players"},
        {R"({"op":"new","players":4294967298})", "out_of_range", "from 2 to 4"},
        {fresh(R"("players":3)"), "duplicate_key", "players"},
        {fresh(R"("sead":3)"), "unknown_key", "“seed”"},
        {fresh(R"("seed":-1)"), "out_of_range", "seed"},
        {fresh(R"("seed":9007199254740992)"), "out_of_range", "seed"},
        {fresh(R"("mode":"easy")"), "unknown_name", "mode"},
        {fresh(R"("rounds":5)"), "bad_rounds", "must be 8"},
        {fresh(R"("mode":"greedy","target":9)"), "bad_target", "from 7 to 8"},
        {fresh(R"("first":2)"), "bad_first", "seats"},
        {fresh(R"("names":["Ana"])"), "bad_names", "each player"},
        {fresh(R"("pack":"no such.json")"), "cannot_read", "no such.json"},
        {fresh(R"("stack":{"food":["fox"]})"), "impossible_stack", "wrong deck"},
        {fresh(R"("stack":{"cabin":["fox","fox","fox","fox","fox"]})"), "impossible_stack",
         "copies"},
        {fresh(R"("stack":{"dice":[7]})"), "out_of_range", "stack.dice[0]"},
        {command(R"({"type":"end_turn"})"), "draw_first", "Draw"},
        {command(R"({"type":"equip","card":"foxx"})"), "unknown_name", "“fox”"},
        {command(R"({"type":"draw"})"), "missing_key", "deck"},
        {command(R"({"type":"draw","deck":"food","die":0})"), "unknown_key", "die"},
        {R"({"op":"view","seat":2})", "out_of_range", "from 0 to 1"},
        {R"({"op":"undo"})", "nothing_to_undo", "undo"},
        {R"({"op":"load","path":"no such.nevasca"})", "cannot_read", "no such file"},
        {R"({"op":"save","path":""})", "cannot_write", "file name"},
    };
    const char* const start = R"({"op":"new","players":2,"seed":1})";
    Client untouched;
    untouched.start(start);
    const json future = untouched.drawThree("cabin");
    for (const Case& bad : cases) {
        Client client;
        client.start(start);
        const json reply = client.send(bad.line);
        INFO(bad.line.substr(0, 100) << " got " << reply);
        REQUIRE(reply.at("ok") == false);
        CHECK(reply["error"]["code"] == bad.code);
        CHECK(reply["error"]["message"].get<std::string>().find(bad.cause) != std::string::npos);
        CHECK(client.drawThree("cabin") == future);
    }
}

TEST_CASE("the state and views carry the house rules, and sums name the help") {
    Client client;
    const json house = json::parse(R"({"most_specials":4,"fair_finish":true,"help":[2,0]})");
    json request = json::parse(R"({"op":"new","players":2,"first":0,
        "stack":{"cabin":["fox"],"weather":["cold_day"],"dice":[2,3]}})");
    request["house"] = house;
    CHECK(client.ask(request)["state"]["house"] == house);
    CHECK(client.view(1)["view"]["house"] == house);
    client.drawThree("food");
    CHECK(
        eventsOfType(client.play(R"({"type":"equip","card":"fox"})"), "test_scored")[0]["sum"] ==
        json::parse(
            R"({"dice":[2,3],"bonuses":[{"house":"help","amount":2,"cancelled":false}],"total":7})"));
}

TEST_CASE("a house rule that is misspelt, out of range or not for the mode is refused") {
    const auto refusal = [](const std::string& options) {
        return Client{}.send(R"({"op":"new","players":2,)" + options + "}")["error"]["code"];
    };
    CHECK(refusal(R"("house":{"most_special":4})") == "unknown_key");
    CHECK(refusal(R"("house":{"most_specials":9})") == "out_of_range");
    CHECK(refusal(R"("house":{"fury_counts":1})") == "wrong_type");
    CHECK(refusal(R"("house":[])") == "wrong_type");
    CHECK(refusal(R"("house":{"help":[0,4]})") == "out_of_range");
    CHECK(refusal(R"("house":{"help":[1]})") == "bad_house_rule");
    CHECK(refusal(R"("mode":"greedy","house":{"food_to_win":4})") == "bad_house_rule");
    CHECK(refusal(R"("mode":"ice_clock","house":{"fair_finish":true})") == "bad_house_rule");
}
