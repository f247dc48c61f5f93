#pragma once

#include "io/json/format.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::io {

inline constexpr std::string_view packFormat = "nevasca-pack";
inline constexpr int maxIdLength = 64;
inline constexpr int maxPicturePathLength = 1000;
/// More than the 18 effects that a written weather can have, so every saved pack can be read back.
inline constexpr int maxEffects = 32;

/// Throws an Error that lists every mistake. With no `folder`, pictures are not looked for.
CardPack packFromJson(const Field& document, const QString& folder);
/// Without the bytes of its pictures.
Json packToJson(const CardPack& pack);

} // namespace nevasca::io
