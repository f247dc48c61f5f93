#pragma once

#include "io/json/field.hpp"

#include <nlohmann/json_fwd.hpp>

namespace nevasca::io {

using Json = nlohmann::ordered_json;

/// Refuses a document of another format, or of a version newer than `newest`.
void checkFormat(const Field& document, std::string_view format, int newest);

/// One top-level key to a line, and one item of a list to a line, so that a person can read it.
std::string layOut(const Json& document);

} // namespace nevasca::io
