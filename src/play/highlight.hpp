#pragma once

#include "play/situation.hpp"

namespace nevasca::play {

/// A sensible next step for someone who cannot read, if there is one. It is a rule of thumb and no
/// hint. While a secret hand is open, whatever depends on that hand stays in the hand bar.
std::optional<Gesture> highlightOf(const Scene& scene, const Situation& situation);

} // namespace nevasca::play
