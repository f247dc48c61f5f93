#pragma once

// Clang reads this before each source. GCC 12's std::stable_sort calls a function that the same
// library has deprecated, and Clang blames the caller. Every other deprecation is still reported.

#include <version>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE == 12
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
#include <bits/stl_tempbuf.h>
#pragma clang diagnostic pop
#endif
