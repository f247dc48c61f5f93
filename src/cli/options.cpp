// The options of the subcommands that play games.
#include "cli/balance.hpp"
#include "cli/levels.hpp"
#include "cli/simulate.hpp"

#include <CLI/CLI.hpp>

#include <iostream>
#include <thread>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nevasca::cli {
namespace {

constexpr int mostThreads = 256;

/// Standard error, if it is a terminal.
std::ostream* terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0 ? &std::cerr : nullptr;
#else
    return isatty(STDERR_FILENO) != 0 ? &std::cerr : nullptr;
#endif
}

void addGameOptions(CLI::App& command, std::uint64_t& seed, int& threads, bool& json) {
    command.add_option("--seed", seed, "The same seed gives the same report")
        ->check(CLI::Range(std::uint64_t{0}, io::seedLimit - 1))
        ->capture_default_str();
    command.add_option("--threads", threads, "It changes only the speed")
        ->check(CLI::Range(1, mostThreads))
        ->capture_default_str();
    command.add_flag("--json", json, "Report in JSON, not as a table");
}

template <class Enum>
CLI::IsMember isKeyword() {
    const auto& words = io::Keywords<Enum>::all;
    return CLI::IsMember{std::vector<std::string>{words.begin(), words.end()}};
}

/// What is wrong with the name; empty if it is valid.
std::string faultInBot(const std::string& name) {
    const std::size_t colon = name.find(':');
    const std::string fault = isKeyword<bots::Level>()(name.substr(0, colon));
    return !fault.empty() || colon == std::string::npos
               ? fault
               : isKeyword<bots::Character>()(name.substr(colon + 1));
}

/// `word` has passed isKeyword().
template <class Enum>
Enum fromKeyword(const std::string& word) {
    const auto& words = io::Keywords<Enum>::all;
    return static_cast<Enum>(std::ranges::find(words, word) - words.begin());
}

} // namespace

void addSimulate(CLI::App& program) {
    // The subcommand's callbacks share the request, and so keep it alive.
    const auto request = std::make_shared<SimulationRequest>();
    CLI::App* command = program.add_subcommand("simulate", "Play games between computer players");
    command
        ->add_option_function<std::vector<std::string>>(
            "--bots",
            [request](const std::vector<std::string>& names) {
                std::ranges::transform(names, std::back_inserter(request->bots), botNamed);
            },
            "One for each player, separated by commas, such as normal:builder,hard")
        ->required()
        ->delimiter(',')
        ->check(CLI::Validator{faultInBot, "LEVEL[:CHARACTER]"});
    command->add_option("--games", request->games, "How many to play")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()))
        ->capture_default_str();
    addGameOptions(*command, request->effort.seed, request->effort.threads, request->json);
    command->add_option("--pack", request->packFile, "A card pack, in place of the base game");
    command
        ->add_option_function<std::string>(
            "--mode",
            [request](const std::string& name) {
                request->setup.mode = fromKeyword<rules::Mode>(name);
            },
            "Classic unless given")
        ->check(isKeyword<rules::Mode>());
    command->add_option("--rounds", request->setup.rounds, "For ice_clock");
    command->add_option("--target", request->setup.target, "For greedy");
    command->add_option("--house", request->house, R"(House rules, such as {"most_specials":4})");
    command->add_flag_callback(
        "--help-follows-bots", [request] { request->help = bots::Help::FollowsPlayers; },
        "The house rule \"help\" is for each bot, not for each seat");
    command->callback([request] { runSimulation(*request, std::cout, terminal()); });
}

void addBalance(CLI::App& program) {
    const auto request = std::make_shared<BalanceRequest>();
    request->threads =
        std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostThreads);
    CLI::App* command = program.add_subcommand("balance", "Say which cards of a pack are fair");
    command->add_option("PACK", request->packFile, "The card pack")->required();
    command->add_option("--players", request->trial.players, "At the table")
        ->check(CLI::Range(rules::minPlayers, rules::maxPlayers))
        ->capture_default_str();
    command->add_option("--games", request->trial.games, "How many pairs to play for each card")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()))
        ->capture_default_str();
    addGameOptions(*command, request->trial.seed, request->threads, request->json);
    command->callback([request] { runBalance(*request, std::cout, terminal()); });
}

} // namespace nevasca::cli
