#include "phone/property.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* bytes, std::size_t size) {
    nevasca::fuzz::checkPhoneRequests({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
