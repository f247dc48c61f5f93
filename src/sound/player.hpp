#pragma once

namespace nevasca::sound {

/// The whole life of the player process. It plays each Request that arrives on standard input, and
/// answers it with a line on standard output. It ends when its input does, or when it has no output
/// to play on: a new process is the one sure way to a new connection with the sound server.
[[noreturn]] void runPlayer(int argc, char** argv);

} // namespace nevasca::sound
