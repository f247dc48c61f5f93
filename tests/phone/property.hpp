#pragma once

#include <string_view>

namespace nevasca::fuzz {

/// Gives the bytes to a table as one connection's requests. Throws unless each is parsed the same
/// whatever follows it and gets one answer, and no card is seen or played without its seat's pass.
/// Returns how many moves were made.
int checkPhoneRequests(std::string_view bytes);

} // namespace nevasca::fuzz
