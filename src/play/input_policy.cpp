#include "play/input_policy.hpp"

namespace nevasca::play {

InputPolicy::InputPolicy(Clock& clock, std::function<void()> reopened)
    : reopened_(std::move(reopened)), handOver_(clock), bounce_(clock), afterDice_(clock),
      question_(clock) {}

void InputPolicy::noteHandOver() {
    isHandingOver_ = true;
    handOver_.start(handOverTime, [this] { reopenIfClear(); });
}

void InputPolicy::noteDiceStopped() { afterDice_.start(lateSkip, reopened_); }

void InputPolicy::setHeld(bool anything) {
    if (isHeld_ && !anything) {
        bounce_.start(bounceTime, [this] { reopenIfClear(); });
    }
    isHeld_ = anything;
}

bool InputPolicy::admits(const Action& action) const {
    if (std::holds_alternative<rules::Command>(action)) {
        return admitsCommands();
    }
    const bool isHarmless = action == Action{Request::HideHand} || action == Action{Request::Throw};
    return isHarmless || action == Action{Request::Results} || !isHandingOver_;
}

void InputPolicy::reopenIfClear() {
    if (isHandingOver_ && !isHeld_ && !handOver_.isRunning() && !bounce_.isRunning()) {
        isHandingOver_ = false;
        reopened_();
    }
}

} // namespace nevasca::play
