#include "play/look.hpp"

#include "play/input_policy.hpp"

namespace nevasca::play {

bool Look::setHeld(bool held) {
    if (held == isHeld_) {
        return false;
    }
    isHeld_ = held;
    if (!held) {
        release_.start(bounceTime, ended_);
        return false;
    }
    const bool isBounce = release_.isRunning();
    release_.stop();
    return !isBounce;
}

void Look::extendGlance() {
    if (glance_.isRunning()) {
        startGlance();
    }
}

} // namespace nevasca::play
