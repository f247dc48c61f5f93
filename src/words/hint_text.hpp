#pragma once

#include "words/wording.hpp"

#include <nevasca/bots/advice.hpp>

namespace nevasca::words {

struct Hint {
    QString move;
    QString explanation;
};

/// The advice for the holder of `hand`, with a reason made from the table's real odds.
Hint hintFor(const bots::Advice& advice, const Wording& words, const rules::Table& table,
             const rules::Pile& hand);

} // namespace nevasca::words
