#pragma once

namespace nevasca::sound {

/// The main function of the player process. It plays each Request that arrives on standard input,
/// and answers it with a line on standard output. It exits when its input ends, or when it must
/// reconnect to the sound server, which only a new process does reliably.
[[noreturn]] void runPlayer(int argc, char** argv);

} // namespace nevasca::sound
