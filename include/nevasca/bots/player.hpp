#pragma once

#include <nevasca/rules/command.hpp>
#include <nevasca/rules/table.hpp>

#include <atomic>
#include <cstdint>

namespace nevasca::bots {

enum class Level : std::uint8_t { Random, Easy, Normal, Hard };
inline constexpr std::array allLevels{Level::Random, Level::Easy, Level::Normal, Level::Hard};

/// How a computer player may go about its work. Budgets count work, never time, so an answer that
/// was not cancelled depends on the seed but not on the threads or the machine's speed.
struct Effort {
    std::uint64_t seed = 0;
    int threads = 1;                           ///< the most that may be used
    const std::atomic<bool>* cancel = nullptr; ///< another thread sets it to stop the work

    bool cancelled() const { return cancel != nullptr && cancel->load(std::memory_order_relaxed); }
};

/// What a player of that level does. `view` must be that of the seat to act, in a game that is not
/// over. Give each decision a new seed. Once cancelled, it returns some legal command at once.
rules::Command choose(const rules::Pack& pack, const rules::View& view, Level level,
                      const Effort& effort);

} // namespace nevasca::bots
