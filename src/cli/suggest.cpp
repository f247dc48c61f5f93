#include "cli/suggest.hpp"

#include "cli/levels.hpp"
#include "io/game/codec.hpp"

#include <nevasca/bots/ranking.hpp>
#include <nevasca/io/explain.hpp>

#include <nlohmann/json.hpp>

namespace nevasca::cli {

namespace {

bots::Effort effortFor(const io::Field& request) {
    const auto seed = request.find("seed");
    return {.seed = seed ? io::readSeed(*seed) : io::randomSeed()};
}

rules::View viewToAct(const rules::Game& game) {
    if (game.table().phase == rules::Phase::Over) {
        throw io::Error{io::explain(rules::Refusal::GameOver)};
    }
    return game.view(game.table().toAct());
}

} // namespace

io::Json suggestCommand(const io::Field& request, const rules::Game& game) {
    request.allowOnly({"op", "level", "character", "seed"});
    const auto level = io::readKeyword<bots::Level>(request["level"]);
    const auto named = request.find("character");
    const auto character =
        named ? std::optional{io::readKeyword<bots::Character>(*named)} : std::nullopt;
    const bots::Effort effort = effortFor(request);
    const rules::Command command = choose(game.pack(), viewToAct(game), level, character, effort);
    return {{"command", io::Codec{game.pack()}.write(command)}};
}

io::Json rankCommands(const io::Field& request, const rules::Game& game) {
    request.allowOnly({"op", "seed"});
    const bots::Effort effort = effortFor(request);
    const io::Codec codec{game.pack()};
    io::Json moves = io::Json::array();
    for (const auto& [command, chance] : bots::rank(game.pack(), viewToAct(game), effort)) {
        moves.push_back({{"command", codec.write(command)}, {"chance", chance}});
    }
    return {{"moves", moves}};
}

} // namespace nevasca::cli
