#pragma once

#include <functional>

namespace nevasca::window {

/// Asks the system to keep the screen on, and returns what lets it go. A screen goes dark by the
/// time since the last input, and phones give none.
std::function<void()> keepScreenAwake();

} // namespace nevasca::window
