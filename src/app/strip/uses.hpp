#pragma once

// What a card in the hand can do, in the words of the strip.

#include "app/play/scene.hpp"

namespace nevasca::app {

struct Use {
    rules::Command command;
    QString label;
    QString detail; ///< its chance and cost, or why it is refused
};

/// The allowed uses, and any refused one that a player would look for.
std::vector<Use> usesToOffer(const Scene& scene, rules::CardId card);

struct Prospect {
    QString tag;     ///< such as the chance of its test
    QString refusal; ///< if it has no use now
};

Prospect prospectOf(const Scene& scene, rules::CardId card);

} // namespace nevasca::app
