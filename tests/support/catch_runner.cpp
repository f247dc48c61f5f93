#define CATCH_CONFIG_RUNNER
#include "support/catch_runner.hpp"

#include "support/catch.hpp"

namespace nevasca::test {

int runCatch(int argc, char** argv) { return Catch::Session{}.run(argc, argv); }

} // namespace nevasca::test
