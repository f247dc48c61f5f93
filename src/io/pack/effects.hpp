#pragma once

// The vocabulary of effects, read and written side by side. docs/packs.md lists it.

#include "io/json/format.hpp"
#include "io/pack/mistakes.hpp"

#include <nevasca/rules/pack.hpp>

namespace nevasca::io {

/// A missing `kind` is reported elsewhere; the effect is then not checked against the kind.
void readEffect(const Field& effect, std::optional<rules::Kind> kind, rules::Card& card,
                Mistakes& mistakes);
void readEffect(const Field& effect, rules::Weather& weather, Mistakes& mistakes);

Json effectsToJson(const rules::Card& card);
Json effectsToJson(const rules::Weather& weather);

} // namespace nevasca::io
