#pragma once

#include <nevasca/bots/character.hpp>
#include <nevasca/io/card_pack.hpp>
#include <nevasca/rules/game.hpp>

#include <QByteArray>
#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace nevasca::io {

inline constexpr int gameFormatVersion = 3;
inline constexpr const char* gameFileEnding = ".nevasca";
/// Room for the largest pack, with its pictures, and the longest game.
inline constexpr qsizetype maxGameBytes = qsizetype{16} * 1024 * 1024;
inline constexpr int maxCommands = 20'000;
inline constexpr int maxNameLength = 500;
inline constexpr int maxStackedDice = 10'000;
/// Seeds stay below 2^53, which every JSON reader holds exactly.
inline constexpr std::uint64_t seedLimit = std::uint64_t{1} << 53U;

/// How hands are kept secret on a shared screen.
enum class Secrecy : std::uint8_t { HandOver, HoldToLook, Open };
inline constexpr std::array allSecrecies{Secrecy::HandOver, Secrecy::HoldToLook, Secrecy::Open};

enum class PlayerKind : std::uint8_t { Human, Easy, Normal, Hard };
inline constexpr std::array allPlayerKinds{PlayerKind::Human, PlayerKind::Easy, PlayerKind::Normal,
                                           PlayerKind::Hard};

struct Player {
    QString name;
    PlayerKind kind = PlayerKind::Human;
    // Per-seat overrides of the Company's settings.
    bool hints = false;
    bool openHand = false;
    // Only for computer players.
    std::optional<bots::Character> character{};
    QString absentPerson{}; ///< the name that the seat gets back when a person takes it again

    bool operator==(const Player&) const = default;
};

/// The players, and the settings of their game that are not rules.
struct Company {
    std::vector<Player> players; ///< one for each seat
    Secrecy secrecy = Secrecy::HandOver;
    bool hints = true;

    rules::SeatSet people() const;
    bool hasOnePerson() const { return people().size() == 1; }
    /// Someone who plays alone has nobody to hide from, and so never holds to look.
    Secrecy secrecyOf(rules::Seat seat) const;
    bool hintsFor(rules::Seat seat) const { return hints || players[seat].hints; }
    bool operator==(const Company&) const = default;
};

/// All that a `.nevasca` file holds.
struct Match {
    SharedPack pack;
    Company company;
    rules::Game game;
    /// The rules have rolled the last move's dice, but a person has yet to throw them.
    bool awaitsThrow = false;
    rules::SeatSet hinted{}; ///< the seats that have been given a hint
};

std::uint64_t randomSeed();

/// Throws an Error if the set-up has a fault, or is beyond what a saved game can hold.
Match startMatch(SharedPack pack, Company company, const rules::Setup& setup);

/// The folder that holds the pictures of a saved game that refers to them by id.
QString pictureStoreBeside(const QString& savedGame);

/// With a `pictureStore`, the drawable pictures are written into that folder, and only named.
/// Throws an Error if they cannot be, or if the result would not open.
QByteArray writeMatch(const Match& match, const QString& pictureStore = {});
/// Throws an Error; its code is `newer_version` for a file that only a later release can read.
Match readMatch(const QByteArray& bytes);

/// These throw an Error. A save holds the pack's pictures, and leaves the previous file whole if it
/// fails.
void saveMatch(const Match& match, const QString& path);
Match loadMatch(const QString& path);
/// For bytes that have just been read from `path`.
Match loadMatch(const QString& path, const QByteArray& bytes);
/// For listing files: it may skip the pictures, which are most of a file.
Match loadMatchWithoutPictures(const QString& path);

} // namespace nevasca::io
