#pragma once

namespace nevasca::test {

/// Prints how long the lists of games and of packs take to appear, and the memory that they add.
void measureLists();

/// Linux only.
double residentMegabytes();

} // namespace nevasca::test
