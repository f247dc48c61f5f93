#pragma once

namespace nevasca::test {

int runCatch(int argc, char** argv);

} // namespace nevasca::test
