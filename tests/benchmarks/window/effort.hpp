#pragma once

namespace nevasca::test {

/// Replays recorded games through the window at 1080p, and prints presses and travel a turn, after
/// the length of the lesson.
void measureEffort();

} // namespace nevasca::test
