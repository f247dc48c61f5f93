#pragma once

#include "words/wording.hpp"

#include <nevasca/bots/coach.hpp>

namespace nevasca::words {

/// One sentence, spoken to the seat to act at `table`.
QString sentenceFor(const bots::Reason& reason, const Wording& words, const rules::Table& table);

/// That sentence, and a remark if another move is as good.
QString hintFor(const bots::Coaching& coaching, const Wording& words, const rules::Table& table);

} // namespace nevasca::words
