#pragma once

// What must hold for any bytes given to a reader. libFuzzer searches for bytes that break it, and
// the ordinary tests replay those in inputs/. Each function throws if its property is broken.

#include <string_view>

namespace nevasca::fuzz {

/// A pack is refused with an Error, or it plays, saves and reloads.
void checkPackReader(std::string_view bytes);
/// A saved game is refused with an Error, or it plays on, saves and reloads.
void checkRecordReader(std::string_view bytes);
/// Every line gets one line of JSON, and a refusal changes nothing. Requests that name a file
/// are left out.
void checkPipeReader(std::string_view bytes);

} // namespace nevasca::fuzz
