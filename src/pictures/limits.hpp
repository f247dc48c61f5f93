#pragma once

// What a picture may cost the process that decodes it.

namespace nevasca::pictures {

/// From now on memory is limited, and a crash leaves neither a core file nor a dialog.
void confine();

/// Ends the process, as PictureFault::TooComplex, once it has used this much processor time. A busy
/// machine thus refuses nothing that an idle one draws.
void giveUpAfter(int seconds);

/// With no clean-up, since other threads are still running.
[[noreturn]] void leave(int status);

} // namespace nevasca::pictures
