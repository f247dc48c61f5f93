#include "window/setup/casting.hpp"

#include "storage/names.hpp"
#include "words/names.hpp"
#include "words/neighbours.hpp"

#include <algorithm>
#include <utility>

namespace nevasca::window {
namespace {

/// Whether another seat plays that character, or has its name.
bool isTaken(const io::Company& company, rules::Seat seat, bots::Character character) {
    return std::ranges::any_of(company.players, [&](const io::Player& other) {
        return &other != &company.players[seat] &&
               (other.character == character ||
                storage::comparableName(other.name) ==
                    storage::comparableName(words::nameOf(character)));
    });
}

std::optional<bots::Character> freeCharacter(const io::Company& company, rules::Seat seat) {
    for (const bots::Character character : bots::allCharacters) {
        if (!isTaken(company, seat, character)) {
            return character;
        }
    }
    return std::nullopt;
}

/// Empty if the seat has the name that it would be given anyway.
QString typedName(io::Company company, rules::Seat seat) {
    const QString name = std::exchange(company.players[seat].name, {});
    return name == words::withSettledNames(company).players[seat].name ? QString{} : name;
}

} // namespace

void handSeatTo(io::Company& company, rules::Seat seat, io::PlayerKind kind) {
    io::Player& player = company.players[seat];
    const bool wasPerson = player.kind == io::PlayerKind::Human;
    if (wasPerson && kind != io::PlayerKind::Human) {
        player.absentPerson = typedName(company, seat);
        player.name.clear();
        player.character = freeCharacter(company, seat);
    } else if (!wasPerson && kind == io::PlayerKind::Human) {
        player.name = std::exchange(player.absentPerson, {});
        player.character.reset();
    }
    player.kind = kind;
}

void cast(io::Company& company, rules::Seat seat, std::optional<bots::Character> character) {
    company.players[seat].name = typedName(company, seat);
    company.players[seat].character = character;
}

void recastIfTaken(io::Company& company, rules::Seat seat) {
    if (const auto character = company.players[seat].character;
        character && isTaken(company, seat, *character)) {
        cast(company, seat, freeCharacter(company, seat));
    }
}

} // namespace nevasca::window
