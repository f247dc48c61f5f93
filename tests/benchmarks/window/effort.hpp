#pragma once

namespace nevasca::test {

/// Replays recorded games through the window at 1080p, and prints presses and travel a turn.
void measureEffort();

} // namespace nevasca::test
