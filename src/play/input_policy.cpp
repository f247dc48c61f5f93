#include "play/input_policy.hpp"

namespace nevasca::play {

InputPolicy::InputPolicy(Clock& clock, std::function<void()> reopened)
    : reopened_(std::move(reopened)), handOver_(clock), bounce_(clock), afterDice_(clock),
      freeDraw_(clock), question_(clock) {}

void InputPolicy::noteHandOver() {
    isHandingOver_ = true;
    handOver_.start(handOverTime, [this] { reopenIfClear(); });
}

void InputPolicy::noteDiceStopped() { afterDice_.start(lateSkip, reopened_); }

void InputPolicy::setHeld(bool button) {
    if (isHeld_ && !button) {
        bounce_.start(bounceTime, [this] { reopenIfClear(); });
    }
    isHeld_ = button;
}

bool InputPolicy::admits(const Gesture& gesture) const {
    if (isMove(gesture)) {
        return admitsCommands();
    }
    const bool isHarmless =
        gesture == Gesture{Request::HideHand} || gesture == Gesture{Request::Throw};
    return isHarmless || gesture == Gesture{Request::Results} || !isHandingOver_;
}

void InputPolicy::reopenIfClear() {
    if (isHandingOver_ && !isHeld_ && !handOver_.isRunning() && !bounce_.isRunning()) {
        isHandingOver_ = false;
        reopened_();
    }
}

} // namespace nevasca::play
