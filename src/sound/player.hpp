#pragma once

namespace nevasca::sound {

/// The whole life of the player process. It plays each Request that arrives on standard input, and
/// answers it with a line on standard output. It ends when its input does, or when it needs a new
/// connection with the sound server, to which a new process is the one sure way.
[[noreturn]] void runPlayer(int argc, char** argv);

} // namespace nevasca::sound
