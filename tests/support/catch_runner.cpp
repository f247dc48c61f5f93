#define CATCH_CONFIG_RUNNER
#include "support/catch_runner.hpp"

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#include <catch2/catch.hpp>
#endif

namespace nevasca::test {

int runCatch(int argc, char** argv) { return Catch::Session{}.run(argc, argv); }

} // namespace nevasca::test
