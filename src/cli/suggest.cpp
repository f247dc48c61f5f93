#include "cli/suggest.hpp"

#include "cli/levels.hpp"
#include "io/game/codec.hpp"

#include <nevasca/io/explain.hpp>

#include <nlohmann/json.hpp>

namespace nevasca::cli {

io::Json suggestCommand(const io::Field& request, const rules::Game& game) {
    request.allowOnly({"op", "level", "character", "seed"});
    const auto level = io::readKeyword<bots::Level>(request["level"]);
    const auto named = request.find("character");
    const auto character =
        named ? std::optional{io::readKeyword<bots::Character>(*named)} : std::nullopt;
    const auto seed = request.find("seed");
    const bots::Effort effort{.seed = seed ? io::readSeed(*seed) : io::randomSeed()};
    if (game.table().phase == rules::Phase::Over) {
        throw io::Error{io::explain(rules::Refusal::GameOver)};
    }
    const rules::View view = game.view(game.table().toAct());
    const rules::Command command = choose(game.pack(), view, level, character, effort);
    return {{"command", io::Codec{game.pack()}.write(command)}};
}

} // namespace nevasca::cli
