#include "play/lesson.hpp"

#include "play/calls.hpp"

namespace nevasca::play {
namespace {

/// It prefers a call to opening the hand, and a card that is in view to its back.
std::optional<Gesture> nextFor(const Step& step, const Scene& scene,
                               std::span<const rules::CardId> aside) {
    const auto allows = [&](const Gesture& gesture) {
        const Offer* offer = scene.find(gesture);
        return offer != nullptr && !offer->refusal;
    };
    if (step.aside && aside.empty() && allows(SetAside{*step.aside})) {
        return scene.handBar.picked == step.aside ? Gesture{SetAside{*step.aside}}
                                                  : Pick{*step.aside};
    }
    const std::optional<Call> call = callFor(step.command, *scene.pack->rules, scene.table, aside);
    return call && allows(*call) ? *call : scene.nextToward(step.command);
}

} // namespace

std::optional<rules::Command> Lesson::commandAt(std::size_t moment) const {
    if (stepAt(moment) >= chapter_.script.size()) {
        return std::nullopt;
    }
    return chapter_.script[stepAt(moment)].command;
}

LessonScene Lesson::sceneOf(const Scene& scene, const Playback& playback,
                            std::span<const rules::CardId> aside) const {
    const Script& script = chapter_.script;
    // The words wait until the dice of the last move have been shown.
    const std::size_t told = std::min(stepAt(playback.momentShown()), script.size() - 1);
    const std::size_t next = std::min(stepAt(playback.moment()), script.size() - 1);
    return {.text = script[told].text,
            .progress = static_cast<double>(told) / static_cast<double>(script.size()),
            .next = nextFor(script[next], scene, aside)};
}

} // namespace nevasca::play
