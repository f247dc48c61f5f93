#pragma once

#include <nevasca/io/match.hpp>

namespace nevasca::app {

struct LessonStep {
    rules::Command command;
    QString text;
};

/// A real game, with stacked cards and dice. The pupil has seat 0.
io::Match lessonMatch();

/// Every command of that game, the neighbour's too, with what the coach says before it.
std::vector<LessonStep> lessonScript();

} // namespace nevasca::app
