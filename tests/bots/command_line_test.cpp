#include "cli/server.hpp"
#include "cli/simulate.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace nevasca::test {

using bots::Level;
using io::Json;

namespace {

Json askServer(cli::Server& server, const Json& request) {
    return Json::parse(server.answer(request.dump()));
}

Json suggestion(cli::Server& server, const char* level, int seed = 1) {
    return askServer(server, {{"op", "suggest"}, {"level", level}, {"seed", seed}});
}

/// Seat 0 sees the same in every such game, for its first turn. The rest differs with the seed.
cli::Server withSecretsFrom(int seed) {
    Json request = Json::parse(R"({"op": "new", "players": 3, "first": 0, "stack": {
        "cabin": ["fox", "campfire", "hunter", "owl"], "weather": ["cutting_wind"],
        "food": ["broth", "broth"], "special": ["beaver_gift"], "dice": [1, 4]}})");
    request["seed"] = seed;
    cli::Server server;
    REQUIRE(askServer(server, request)["ok"] == true);
    return server;
}

cli::SimulationRequest smallSimulation() {
    cli::SimulationRequest request;
    request.games = 40;
    request.bots = {{Level::Random}, {Level::Normal}};
    return request;
}

} // namespace

TEST_CASE("hidden hands, deck order and future dice never change a choice") {
    std::array servers{withSecretsFrom(1), withSecretsFrom(2), withSecretsFrom(3)};
    const Json script = Json::parse(R"([{"type": "draw", "deck": "food"},
        {"type": "draw", "deck": "food"}, {"type": "draw", "deck": "special"},
        {"type": "equip", "card": "fox"}, {"type": "give_up"}])");
    for (int seed = 0; const Json& command : script) {
        for (const char* level : {"random", "easy", "normal", "hard"}) {
            const Json expected = suggestion(servers[0], level, ++seed);
            REQUIRE(expected["ok"] == true);
            CHECK(suggestion(servers[1], level, seed) == expected);
            CHECK(suggestion(servers[2], level, seed) == expected);
        }
        for (const char* character : {"builder", "raider", "cook"}) {
            const Json request{
                {"op", "suggest"}, {"level", "easy"}, {"character", character}, {"seed", seed}};
            const Json expected = askServer(servers[0], request);
            REQUIRE(expected["ok"] == true);
            CHECK(askServer(servers[1], request) == expected);
        }
        const Json ranked = askServer(servers[0], {{"op", "rank"}, {"seed", 1}});
        REQUIRE(ranked.at("moves").at(0).at("chance") > 0);
        CHECK(askServer(servers[1], {{"op", "rank"}}) == ranked);
        std::vector<Json> rivals;
        for (cli::Server& server : servers) {
            const Json reply = askServer(server, {{"op", "do"}, {"command", command}});
            rivals.push_back(reply.at("state").at("seats").at(1).at("hand"));
        }
        REQUIRE(rivals[0] != rivals[1]);
    }
}

TEST_CASE("suggestions play a game to its end, and are refused before and after") {
    cli::Server server;
    CHECK(suggestion(server, "easy")["error"]["code"] == "no_game");
    Json reply = askServer(server, {{"op", "new"}, {"players", 2}, {"seed", 4}});
    CHECK(suggestion(server, "expert")["ok"] == false);
    while (reply.at("state").at("phase") != "over") {
        reply =
            askServer(server, {{"op", "do"}, {"command", suggestion(server, "normal")["command"]}});
    }
    CHECK(suggestion(server, "hard")["error"]["code"] == "game_over");
    CHECK(askServer(server, {{"op", "rank"}})["error"]["code"] == "game_over");
}

TEST_CASE("a suggestion follows its character, and an unknown one is refused") {
    cli::Server server;
    askServer(server, {{"op", "new"}, {"players", 2}, {"seed", 1}});
    const auto ask = [&](const char* character) {
        return askServer(server,
                         {{"op", "suggest"}, {"level", "normal"}, {"character", character}});
    };
    CHECK(ask("builder").at("command").at("deck") == "cabin");
    CHECK(ask("raider").at("command").at("deck") == "special");
    CHECK(ask("cook").at("command").at("deck") == "food");
    CHECK(ask("baker").at("ok") == false);
}

TEST_CASE("a bot is named by its level, and then its character") {
    CHECK(cli::botNamed("normal:cook").character == bots::Character::Cook);
    CHECK(cli::botNamed("hard").name() == "hard");
    CHECK(cli::botNamed("easy:raider").name() == "easy:raider");
    CHECK_THROWS_AS(cli::botNamed("cook"), std::invalid_argument);
}

TEST_CASE("simulate reports in JSON, with the bots in the order given") {
    cli::SimulationRequest request = smallSimulation();
    request.json = true;
    std::ostringstream output;
    cli::runSimulation(request, output, nullptr);
    const Json report = Json::parse(output.str());
    CHECK(report.at("games") == 40);
    CHECK(report.at("commands") > 40 * 50);
    CHECK(report.at("win_share").at(1) > 0.9);
    CHECK(report.at("win_interval").at(1).at(0) < report.at("win_share").at(1));
    CHECK(report.at("seat_share").at(1) < 0.6);
    CHECK(report.at("card_uses").at("salmon") > 0);
}

TEST_CASE("simulate plays by house rules, with help for a seat or for a bot") {
    cli::SimulationRequest request = smallSimulation();
    request.json = true;
    request.games = 200;
    request.bots = {{Level::Normal}, {Level::Normal}};
    request.house = R"({"help": [0, 3]})";
    const auto report = [&] {
        std::ostringstream output;
        cli::runSimulation(request, output, nullptr);
        return Json::parse(output.str());
    };
    CHECK(report().at("seat_share").at(1) > 0.75);
    request.help = bots::Help::FollowsPlayers;
    CHECK(report().at("win_share").at(1) > 0.75);
    request.house = R"({"help": [0, 4]})";
    CHECK_THROWS_AS(report(), io::Error);
}

TEST_CASE("simulate keeps its progress out of its table") {
    std::ostringstream table;
    std::ostringstream terminal;
    cli::runSimulation(smallSimulation(), table, &terminal);
    CHECK(terminal.str().find("Playing: 50%") != std::string::npos);
    CHECK(table.str().find("Playing") == std::string::npos);
    CHECK(table.str().find("reached_target") != std::string::npos);
}

TEST_CASE("simulate explains why a game cannot start") {
    cli::SimulationRequest request = smallSimulation();
    request.bots.pop_back();
    std::ostringstream output;
    CHECK_THROWS_AS(cli::runSimulation(request, output, nullptr), io::Error);
}

} // namespace nevasca::test
