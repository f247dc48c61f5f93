#pragma once

// Who takes a seat, and under what name. A person's name never passes to a computer, nor back.

#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// A computer that takes over from a person is a character that is not at the table yet, if there
/// is one. The person's name waits for their return.
void handSeatTo(io::Company& company, rules::Seat seat, io::PlayerKind kind);
/// Sets a computer's character. A typed name stays; a default name changes with the character.
void cast(io::Company& company, rules::Seat seat, std::optional<bots::Character> character);
/// For a seat that returns to the table: it gives up a character that has been taken meanwhile.
void recastIfTaken(io::Company& company, rules::Seat seat);

} // namespace nevasca::window
