#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace nevasca::sound {

/// A clock that all processes on a computer share.
using Clock = std::chrono::steady_clock;

/// What the game asks of the player process.
struct Request {
    QString name;
    int volume = 0; // from 0 to 100
    Clock::time_point asked;

    bool operator==(const Request&) const = default;
};

/// One line, with its ending.
QByteArray toLine(const Request& request);
std::optional<Request> requestFrom(const QByteArray& line);

} // namespace nevasca::sound
