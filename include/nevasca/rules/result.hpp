#pragma once

#include <nevasca/rules/table.hpp>

namespace nevasca::rules {

enum class Ending : std::uint8_t { ReachedTarget, MostFood, MostImprovements, Shared };
inline constexpr std::array allEndings{Ending::ReachedTarget, Ending::MostFood,
                                       Ending::MostImprovements, Ending::Shared};

struct Result {
    SeatSet winners;
    Ending ending{};

    bool operator==(const Result&) const = default;
};

/// Whether the seat whose turn it is wins by ending it now.
bool hasReachedTarget(const Table& table);

/// Whether one more Food would give that seat enough to win at once.
bool isOneFromWinning(const Table& table, Seat seat);

/// Whether ending the turn now makes this round the last, under a fair finish.
bool callsLastRound(const Table& table);

/// Who has the most Food and, among those, the most Improvements.
SeatSet leadersOf(const Table& table);

/// Whether ending the turn now makes that seat the only winner, at once or as the last round ends.
bool winsByEndingTurn(const Table& table);

/// Who has won, and why. The game must be over.
Result resultOf(const Table& table);

} // namespace nevasca::rules
