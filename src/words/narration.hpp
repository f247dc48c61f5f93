#pragma once

// Events in words. No sentence here names a drawn card, so all of them may be shown in public.

#include "words/wording.hpp"

#include <span>

namespace nevasca::words {

struct LogEntry {
    enum class Rank : std::uint8_t { Round, Turn, Detail };

    Rank rank = Rank::Detail;
    QString text;
};

/// Everything, with each roll as a sum.
std::vector<LogEntry> narrate(const Wording& words, std::span<const rules::Event> events);

/// What the others did to the table since `seat` last ended a turn, oldest first.
QStringList newsFor(rules::Seat seat, const Wording& words, std::span<const rules::Event> events);
QString newsHeading(const rules::Table& table);

} // namespace nevasca::words
