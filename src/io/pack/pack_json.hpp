#pragma once

#include "io/json/format.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::io {

inline constexpr std::string_view packFormat = "nevasca-pack";

/// Throws an Error that lists every mistake. With no `folder`, pictures are not looked for.
CardPack packFromJson(const Field& document, const QString& folder);
Json packToJson(const CardPack& pack);

} // namespace nevasca::io
