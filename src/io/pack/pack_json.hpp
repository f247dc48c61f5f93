#pragma once

#include "io/json/format.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::io {

inline constexpr std::string_view packFormat = "nevasca-pack";
inline constexpr int maxIdLength = 64;
inline constexpr int maxPicturePathLength = 1000;
/// Above the 18 that writing out a weather can take, so that every saved pack reads again.
inline constexpr int maxEffects = 32;

/// Throws an Error that lists every mistake. With no `folder`, pictures are not looked for.
CardPack packFromJson(const Field& document, const QString& folder);
/// Without the bytes of its pictures.
Json packToJson(const CardPack& pack);

} // namespace nevasca::io
