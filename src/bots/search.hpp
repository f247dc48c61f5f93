#pragma once

#include "network.hpp"
#include "outcomes.hpp"

#include <nevasca/bots/player.hpp>

#include <vector>

namespace nevasca::bots {

struct Line {
    rules::Command command;
    Chances chances;
};

/// Expectimax within one turn: it takes the best of the seat's own commands, averages exactly over
/// cards and dice, and asks the network where it stops. Nothing is sampled. A depth counts
/// commands, and a battle is always followed to its end. One Search serves one thread.
class Search {
public:
    Search(const rules::Pack& pack, const Network& network, const Effort& effort = {});

    /// The different commands of the seat to act, best first, looking one command ahead.
    std::vector<Line> glance(const Belief& belief);
    /// The same for the best two at least, looking further and further ahead until its budget
    /// of work is spent.
    std::vector<Line> deepen(const Belief& belief);
    /// Every legal command, best first, all looked at to the same depth. Its budget is smaller.
    /// Wherever it asks the network, the seat's own chance is calibrated() by `optimism`.
    std::vector<Line> rateAll(const Belief& belief, float optimism);

    /// The win chances of any position, without looking ahead.
    Chances estimate(const Belief& belief);
    Chances estimateAfter(const Belief& belief, const rules::Command& command);

private:
    void begin(int positionsAtMost, std::optional<float> optimism = {});
    bool mustStop() const;
    bool isRedundant(const Belief& belief, const rules::Command& command) const;
    std::vector<Line> differentLines(const Belief& belief);
    Chances valueOf(const Belief& belief, int depth);
    Chances valueAfter(const Belief& belief, const rules::Command& command, int depth);
    Chances bestOwnLine(const Belief& belief, int depth);
    Chances guessRivalInBattle(const Belief& belief, int depth);

    struct Transposition {
        std::uint64_t key = 0;
        Chances chances;
    };

    const rules::Pack& pack_;
    const Network& network_;
    Effort effort_;
    Outcomes outcomes_;
    std::vector<Transposition> transpositionTable_;
    std::uint64_t salt_ = 0;
    int judged_ = 0;
    int positionsAtMost_ = 0;
    std::optional<float> optimism_;
    std::vector<rules::Command> legal_;
};

/// Turns the network's estimate into a chance that comes true between equal players.
float calibrated(float estimate, float optimism, int players);

/// Each seat's share of the win in a game that is over.
Chances sharesOf(const rules::Table& table);

} // namespace nevasca::bots
