#pragma once

#include "window/workshop/draft.hpp"

namespace nevasca::window {

/// An effect that a card or a weather may have. Its amount is 0 while it does not have it.
struct EffectOption {
    std::function<int(const DraftEntry&)> amountIn;
    std::function<void(DraftEntry&, int)> set;
    rules::Range amounts{1, 1};

    /// In the words that the card itself will have.
    QString describe(const DraftEntry& entry, int amount) const;
};

/// Those for that sort of entry, and that kind of card.
std::vector<EffectOption> effectOptionsFor(const DraftEntry& entry);

/// Changes a card's kind, and drops the effects that the new kind cannot have.
void changeKind(DraftEntry& entry, rules::Kind kind);

} // namespace nevasca::window
