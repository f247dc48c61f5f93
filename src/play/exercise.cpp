#include "play/exercise.hpp"

#include "words/contexts.hpp"

#include <nevasca/bots/review.hpp>

namespace nevasca::play {

namespace {

QString remarkOn(const Exercise& exercise, const Situation& now) {
    const bots::Ranking& ranking = exercise.ranking;
    const double inGame = chanceOf(ranking, exercise.played);
    const QString before = words::percent(inGame);
    if (exercise.answer.empty()) {
        //: %1 is a player, %2 a move, and %3 a chance
        return HintText::tr("%1 chose “%2” here, with a %3 chance to win. Find a better move.")
            .arg(now.words.name(now.table.toAct()), now.words.command(exercise.played), before);
    }
    if (exercise.answer.front() == exercise.played) {
        return HintText::tr("That is the move from the game. Try another.");
    }

    const double chance = chanceOf(ranking, exercise.answer.front());
    const QString move = now.words.command(exercise.answer.front());
    const QString after = words::percent(chance);
    if (after == words::percent(ranking.front().chance)) {
        //: In this and the next three, %1 is a move, and the others are chances of winning
        return HintText::tr("Yes! “%1” is the best move: %2 instead of %3.")
            .arg(move, after, before);
    }
    if (exercise.isSolved()) {
        return HintText::tr("Good! “%1” is nearly the best: %2 instead of %3.")
            .arg(move, after, before);
    }
    if (chance > inGame && after != before) {
        return HintText::tr("“%1” is better: %2 instead of %3. Can you beat that?")
            .arg(move, after, before);
    }
    return HintText::tr("“%1” is no better: %2 instead of %3. Try another.")
        .arg(move, after, before);
}

} // namespace

bool Exercise::isSolved() const {
    return !answer.empty() &&
           ranking.front().chance - chanceOf(ranking, answer.front()) < bots::smallestMistake;
}

ExerciseScene Exercise::sceneOf(const Situation& situation) const {
    return {.text = remarkOn(*this, situation),
            .showBest = {Request::Hint, HintText::tr("Show the best")},
            //: Go on with the game from this moment, with new dice
            .playOn = {Request::PlayOn, HintText::tr("Play on")}};
}

} // namespace nevasca::play
