#pragma once

#include <nevasca/io/match.hpp>

namespace nevasca::play {

struct Step {
    rules::Command command;
    QString text;                         ///< what the lesson says before it
    std::optional<rules::CardId> aside{}; ///< a card to set aside first
};

/// Every command of a guided game, the computers' too.
using Script = std::vector<Step>;

/// A real game, with stacked cards and dice. The pupil has seat 0.
struct Chapter {
    io::Match match;
    Script script;
};

inline constexpr int lessonChapters = 2;
/// In the current language.
Chapter lessonChapter(int index);

} // namespace nevasca::play
