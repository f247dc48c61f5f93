#pragma once

#include "words/wording.hpp"

#include <nevasca/bots/coach.hpp>

namespace nevasca::words {

/// The most words that a hint has, counting those of its move.
inline constexpr int mostWordsInHint = 20;

/// One sentence, to stand under the name of the move. It is empty if the move has no reason, or if
/// the two would be too long together.
QString sentenceFor(const bots::Reason& reason, const Wording& words);

/// Such as "61%: Raid Bia".
QString lineFor(const bots::RatedMove& move, const Wording& words);

/// The lines of the three best moves, or of all if there are fewer.
QStringList bestMovesIn(const bots::Ranking& ranking, const Wording& words);

} // namespace nevasca::words
