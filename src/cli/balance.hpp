#pragma once

#include <nevasca/bots/balance.hpp>

#include <ostream>
#include <string>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace nevasca::cli {

struct BalanceRequest {
    std::string packFile;
    bots::Trial trial{};
    int threads = 1;
    bool json = false;
};

/// Measures every card and writes the report. Progress goes to `terminal`, if given. Throws
/// io::Error for a bad pack, or one that cannot start such a game.
void runBalance(const BalanceRequest& request, std::ostream& report, std::ostream* terminal);

/// Gives `program` its `balance` subcommand.
void addBalance(CLI::App& program);

} // namespace nevasca::cli
