#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>

namespace nevasca::cli {

/// Draws a bar on one line of `terminal`, and wipes it at the end. With none, it does nothing.
inline std::function<void(int done, int total)> progressBarOn(std::ostream* terminal) {
    return [terminal, shown = std::int64_t{-1}](std::int64_t done, int total) mutable {
        constexpr std::int64_t width = 25;
        const std::int64_t percent = 100 * done / total;
        if (terminal == nullptr || percent == shown) {
            return;
        }
        shown = percent;
        std::string bar(width * done / total, '#');
        bar.resize(width, '.');
        const std::string line = "Playing: " + std::to_string(percent) + "% [" + bar + "]";
        *terminal << '\r' << (done < total ? line : std::string(line.size(), ' ') + '\r')
                  << std::flush;
    };
}

} // namespace nevasca::cli
