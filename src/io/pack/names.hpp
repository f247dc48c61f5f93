#pragma once

// A name is either one text for every language, or an object with a text for each.

#include "io/json/format.hpp"
#include "io/pack/mistakes.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::io {

inline constexpr int maxLanguages = 32;
inline constexpr int maxTitleLength = 200;

Names readNames(const Field& field, Mistakes& mistakes);
Json namesToJson(const Names& names);

} // namespace nevasca::io
