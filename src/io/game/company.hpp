#pragma once

#include "io/json/format.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::io {

Json companyToJson(const Company& company);
/// Reads the company's keys and ignores others. Throws an Error.
Company readCompany(const Field& field);

} // namespace nevasca::io
