#include "io/game/house.hpp"
#include "measures.hpp"

#include <nevasca/io/card_pack.hpp>

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

using namespace nevasca;

int runBenchmark(int argc, char** argv) {
    const std::map<std::string, void (*)(const benchmark::Run&)> measures{
        {"speed", benchmark::measureSpeed},
        {"strength", benchmark::measureStrength},
        {"rank", benchmark::measureRanking},
        {"balance", benchmark::measureBalance},
        {"review", benchmark::measureReview}};
    std::string measure;
    std::vector<std::string> players;
    int games = 0;
    bots::Effort effort{.seed = 1};
    std::string packFile;
    std::string house = "{}";

    CLI::App program{"Measures the engine and the computer players.", "benchmark_engine"};
    program.add_option("MEASURE", measure)->required()->check(CLI::IsMember(measures));
    program.add_option("GAMES", games)->required()->check(CLI::PositiveNumber);
    program
        .add_option("PLAYERS", players,
                    "LEVEL[:CHARACTER], glance, collector, thumb or carlo:PLAY_OUTS")
        ->required()
        ->expected(rules::minPlayers, rules::maxPlayers);
    program.add_option("--seed", effort.seed);
    program.add_option("--threads", effort.threads)->check(CLI::Range(1, 256));
    program.add_option("--pack", packFile);
    program.add_option("--house", house, "House rules, as JSON");
    CLI11_PARSE(program, argc, argv);

    const io::SharedPack pack =
        packFile.empty() ? io::basePack() : io::loadPack(QString::fromStdString(packFile));
    const io::Node houseJson = io::parseJson(house);
    const rules::HouseRules houseRules =
        io::readHouse({houseJson, io::Reading::Exact, "--house"}, static_cast<int>(players.size()));
    measures.at(measure)({*pack->rules, players, games, effort, houseRules});
    return EXIT_SUCCESS;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runBenchmark(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "benchmark_engine: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
