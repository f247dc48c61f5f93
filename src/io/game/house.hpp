#pragma once

#include "io/json/format.hpp"

#include <nevasca/rules/house.hpp>

namespace nevasca::io {

/// An object with a key for each rule that is set.
Json houseToJson(const rules::HouseRules& house, int players);
/// Throws an Error for an unknown rule or a value out of range. The engine checks the mode.
rules::HouseRules readHouse(const Field& field, int players);

} // namespace nevasca::io
