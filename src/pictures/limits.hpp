#pragma once

// Resource limits for the process that decodes a picture.

namespace nevasca::pictures {

/// From now on memory is limited, and a crash leaves neither a core file nor a dialog.
void confine();

/// Ends the process, as PictureFault::TooComplex, once it has used this much processor time. Unlike
/// a wall-clock limit, this gives the same result on a busy system as on an idle one.
void giveUpAfter(int seconds);

/// Exits without running destructors, since other threads are still running.
[[noreturn]] void leave(int status);

} // namespace nevasca::pictures
