#pragma once

#include "play/situation.hpp"

#include <nevasca/bots/ranking.hpp>

#include <vector>

namespace nevasca::play {

/// A moment of a finished game at which the table asks for a better move, and grades it.
struct Exercise {
    rules::Command played; ///< in the real game
    bots::Ranking ranking;
    std::vector<rules::Command> answer{}; ///< the latest; only its first command is graded

    /// Whether the answer is no mistake.
    bool isSolved() const;
    ExerciseScene sceneOf(const Situation& situation) const;
};

} // namespace nevasca::play
