#pragma once

#include "play/lesson_script.hpp"
#include "play/playback.hpp"
#include "play/scene.hpp"

namespace nevasca::play {

/// Follows a game along one chapter's script.
class Lesson {
public:
    explicit Lesson(int chapter) : index_(chapter), chapter_(lessonChapter(chapter)) {}

    /// The language has changed.
    void reword() { chapter_ = lessonChapter(index_); }
    const io::Company& company() const { return chapter_.match.company; }

    /// What must be played at that moment; nothing once the chapter is over.
    std::optional<rules::Command> commandAt(std::size_t moment) const;
    /// What the lesson says and points at, on a table that shows `scene`.
    LessonScene sceneOf(const Scene& scene, const Playback& playback,
                        std::span<const rules::CardId> aside) const;

private:
    std::size_t stepAt(std::size_t moment) const {
        return moment + 1 - chapter_.match.game.history().size();
    }

    int index_;
    Chapter chapter_;
};

} // namespace nevasca::play
