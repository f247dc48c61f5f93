#pragma once

#include "storage/folders.hpp"

#include <nevasca/rules/containers.hpp>

#include <QHostAddress>

#include <optional>

namespace nevasca::phone {

inline constexpr int seatingFormatVersion = 1;

/// Which phone holds which seat, and the address that the phones connect to.
struct Seating {
    struct Place {
        QString key{};  ///< in the seat's link; empty for a computer
        QString pass{}; ///< made by the phone that claimed the seat; empty until one has

        bool operator==(const Place&) const = default;
    };

    QHostAddress address;
    quint16 port = 0; ///< 0 is any that is free
    /// Rises with each rematch and restart, whose decisions are numbered from the start again.
    int sitting = 0;
    rules::PerSeat<Place> places{};

    bool operator==(const Seating&) const = default;
};

/// 128 bits from the system's generator, in hexadecimal.
QString newSecret();
bool isSecret(QStringView text);
/// A constant-time comparison. An empty secret matches nothing.
bool matchesSecret(QStringView given, QStringView secret);

// A seating is saved under the id of its game's autosave, in a folder that only this user can read.

/// Throws an Error.
void saveSeating(const storage::Folders& folders, const QString& game, const Seating& seating);
/// Nothing if there is none, or it cannot be read.
std::optional<Seating> loadSeating(const storage::Folders& folders, const QString& game);
void forgetSeating(const storage::Folders& folders, const QString& game);

} // namespace nevasca::phone
