#pragma once

#include "search.hpp"

#include <nevasca/bots/coach.hpp>

namespace nevasca::bots {

/// What the search means to do after one move, and what it hopes for from chance.
class Plan {
public:
    Plan(const rules::Pack& pack, Search& search, const Belief& belief, const rules::Command& move);

    const rules::Pack& pack() const { return pack_; }
    const Belief& belief() const { return belief_; }
    const rules::Command& move() const { return move_; }
    /// The seat's further commands of this turn, if chance does the likeliest thing each time.
    const std::vector<rules::Command>& followUp() const { return followUp_; }
    /// The search's choice after a move that leaves nothing to chance.
    rules::Command next();
    /// The move must be a roll or a Special of a test.
    purpose::Passes test();
    /// The move must be a draw. Best first.
    std::vector<purpose::Hope> hopes();
    /// Whether `other` is still legal after the move, however the dice fall, unless they end the
    /// test that `other` belongs to.
    bool leavesOpen(const rules::Command& other);

private:
    /// The `copy`th use in a row of one Special or, with none, of a Heat.
    struct Use {
        std::optional<rules::CardId> special;
        int copy = 0;
        float likelihood = 0;
    };

    Belief likeliestAfter(const Belief& before, const rules::Command& command);
    void countUses(const Belief& now, float likelihood, std::vector<Use> path,
                   std::vector<Use>& uses);
    bool staysLegal(const Belief& before, const rules::Command& command,
                    const rules::Command& other);

    const rules::Pack& pack_;
    const Belief& belief_;
    rules::Command move_;
    Search& search_;
    Outcomes outcomes_;
    std::vector<rules::Command> followUp_;
};

} // namespace nevasca::bots
