#pragma once

namespace nevasca::test {

/// Prints the processor time of one game with the base pack, and with a photo on every card.
void measurePhotos();

} // namespace nevasca::test
