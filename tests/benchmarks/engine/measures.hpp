#pragma once

// Each prints what it measured. docs/computer-players.md holds the current figures.

#include <nevasca/bots/simulation.hpp>

#include <string>

namespace nevasca::benchmark {

struct Run {
    const rules::Pack& pack;
    std::vector<std::string> players;
    int games = 0;
    bots::Effort effort;
    rules::HouseRules house;
};

/// `LEVEL[:CHARACTER]`, `glance`, `collector`, `thumb` or `carlo:PLAY_OUTS`. Throws for any other.
bots::Strategy strategyNamed(const std::string& name);

/// Commands a second.
void measureSpeed(const Run& run);
/// Win shares and habits, with each deal played from every seat, and how long each player thinks.
void measureStrength(const Run& run);
/// Whether the chances of the ranking come true.
void measureRanking(const Run& run);
/// Each card's edge beside that of plain games, and how long a verdict takes.
void measureBalance(const Run& run);
/// How long a review takes, and whether its mistakes are real.
void measureReview(const Run& run);

} // namespace nevasca::benchmark
