#pragma once

#include <cstdint>
#include <functional>

namespace nevasca::io {

enum class Operation : std::uint8_t { WriteFile, ReadPicture };

/// For tests. If it is set, it is asked before each operation, on any thread, whether to fail it.
inline std::function<bool(Operation)> simulatedFault;

inline bool isMadeToFail(Operation operation) {
    return simulatedFault && simulatedFault(operation);
}

} // namespace nevasca::io
