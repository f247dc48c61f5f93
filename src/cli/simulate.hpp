#pragma once

#include "cli/levels.hpp"

#include <iosfwd>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace nevasca::cli {

struct SimulationRequest {
    int games = 1000;
    std::vector<Bot> bots;
    rules::Setup setup; ///< only its mode, rounds and target count
    bots::Effort effort{.seed = 1};
    std::string packFile; ///< empty for the base pack
    bool json = false;
    std::optional<std::string> house{}; ///< the house rules, as JSON
    bots::Help help = bots::Help::StaysWithSeats;
};

/// Plays the games and writes the report. Progress goes to `terminal`, if given. Throws io::Error
/// for a bad pack, or one that cannot start such a game.
void runSimulation(const SimulationRequest& request, std::ostream& report, std::ostream* terminal);

/// Gives `program` its `simulate` subcommand.
void addSimulate(CLI::App& program);

} // namespace nevasca::cli
