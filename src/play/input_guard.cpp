#include "play/input_guard.hpp"

#include <utility>

namespace nevasca::play {

void InputGuard::raise() {
    isUp_ = true;
    waiting_.start(handOverTime, [this] { lowerIfClear(); });
}

void InputGuard::setHeld(bool anything, bool look) {
    if (std::exchange(anythingHeld_, anything) && !anything) {
        settling_.start(bounceTime, [this] { lowerIfClear(); });
    }
    if (std::exchange(lookHeld_, look) == look) {
        return;
    }
    if (!look) {
        lookEnding_.start(bounceTime, [this] { emit lookEnded(); });
    } else if (lookEnding_.isRunning()) {
        lookEnding_.stop();
    } else if (!isUp_) {
        emit lookBegan();
    }
}

void InputGuard::lowerIfClear() {
    if (isUp_ && !anythingHeld_ && !waiting_.isRunning() && !settling_.isRunning()) {
        isUp_ = false;
        emit lowered();
    }
}

} // namespace nevasca::play
