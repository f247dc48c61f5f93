#include "play/lesson.hpp"

namespace nevasca::play {

std::optional<rules::Command> Lesson::commandAt(std::size_t moment) const {
    if (stepAt(moment) >= chapter_.script.size()) {
        return std::nullopt;
    }
    return chapter_.script[stepAt(moment)].command;
}

LessonScene Lesson::sceneOf(const Scene& scene, const Playback& playback) const {
    const Script& script = chapter_.script;
    // The words wait until the dice of the last move have been shown.
    const std::size_t told = std::min(stepAt(playback.momentShown()), script.size() - 1);
    const std::size_t next = std::min(stepAt(playback.moment()), script.size() - 1);
    return {.text = script[told].text,
            .progress = static_cast<double>(told) / static_cast<double>(script.size()),
            .next = scene.nextToward(script[next].command)};
}

} // namespace nevasca::play
